// How many cascades a tile lies in, the nearest first. All that lies beyond the last counts as one.

#if defined(ALL_MAPS)
const int mapCount = 4;
#elif defined(TWO_MAPS)
const int mapCount = 2;
#else
const int mapCount = 1;
#endif

uniform vec4 mapEnds; // of each, from the eye
