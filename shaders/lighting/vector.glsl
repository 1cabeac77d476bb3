// normalize() gives NaN for a zero vector.
vec3 normalizeOr(vec3 v, vec3 fallback) {
    float square = dot(v, v);
    return square > 1e-30 ? v * inversesqrt(square) : fallback;
}
