// Sine and Gerstner waves, as in geometry/waves.h. A wave that is not in use is all zeros.

const int maxWaves = 4;
uniform vec3 wavePhases[maxWaves]; // θ = dot(this, (x, z, 1))
uniform vec3 waveSwings[maxWaves]; // how far the water moves: up in y, and ahead in x and z

// Where the water that rests at `rest` is now. The normal is not of unit length.
vec3 waveAt(vec3 rest, out vec3 normal) {
    vec3 moved = rest;
    vec3 alongX = vec3(1.0, 0.0, 0.0); // how the moved point changes with the resting one
    vec3 alongZ = vec3(0.0, 0.0, 1.0);
    for (int i = 0; i < maxWaves; ++i) {
        float phase = dot(wavePhases[i], vec3(rest.xz, 1.0));
        float s = sin(phase);
        float c = cos(phase);
        moved += waveSwings[i] * vec3(-s, c, -s);

        vec3 perRadian = waveSwings[i] * vec3(-c, -s, -c);
        alongX += perRadian * wavePhases[i].x;
        alongZ += perRadian * wavePhases[i].y;
    }
    normal = cross(alongZ, alongX);
    return moved;
}
