pinhole_library(labs . plain USES core geometry physics voxel gpu render glsl sandbox)
