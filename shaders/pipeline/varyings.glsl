// GL corrects for perspective unless it is told not to.
#ifdef SCREEN_LINEAR
#define INTERPOLATION noperspective
#else
#define INTERPOLATION smooth
#endif
