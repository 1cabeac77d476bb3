add_library(fuzz_targets STATIC playground.cpp seeds.cpp targets.cpp)
target_link_libraries(fuzz_targets PUBLIC assets course glsl Qt6::Gui)

if(NOT PINHOLE_FUZZ)
  # Only compiled, so that every build and the lint see it.
  add_library(fuzzer OBJECT main.cpp)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  return()
endif()

add_executable(fuzzer main.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The parsers use little of these libraries, and compiling the rest would double the wait. If the
# fuzzer no longer links, add the file that has the missing function.
function(pinhole_keep_only library)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/${library}/\\0.cpp")
  set_property(TARGET ${library} PROPERTY SOURCES ${ARGN})
endfunction()
pinhole_keep_only(geometry dice face_edits height_map hull_texture jacobian landscapes lattice level
                  mesh model_fingerprint normals painting polygon_mesh ray_cast shapes starship
                  subdivision triangulate)
pinhole_keep_only(animation interpolation)
pinhole_keep_only(voxel blocks chunks packed_chunk volume)
pinhole_keep_only(course comparison course_index formula formula_symbols homework lesson lesson_text
                  playback prose student_numbers)
