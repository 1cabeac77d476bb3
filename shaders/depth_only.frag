#version 330 core
// For a target without colour. The depth test does all the work.

void main() {
}
