#version 330 core
// The least that a fragment shader must do: give its
// fragment a colour.

// A uniform of your own gets a control by itself.
uniform vec3 color = vec3(0.16, 0.55, 0.62);

out vec4 fragColor; // red, green, blue, alpha

void main() {
    fragColor = vec4(color, 1.0);
}
