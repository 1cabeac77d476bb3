pinhole_library(labs . plain USES core geometry physics gpu render glsl sandbox)
