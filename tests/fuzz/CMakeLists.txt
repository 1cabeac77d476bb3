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
