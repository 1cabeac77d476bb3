# One target for each folder. tests/layers_test.cpp holds the includes to these same lists.
pinhole_library(core core plain)
pinhole_library(geometry geometry plain USES core)
pinhole_library(physics physics plain USES core geometry)
pinhole_library(assets assets gui USES core geometry PRIVATE Qt6::Gui PkgConfig::assimp)
pinhole_library(gpu gpu plain USES core PRIVATE Qt6::Gui PkgConfig::epoxy)
pinhole_library(render render gui USES core geometry gpu PRIVATE Qt6::Gui)
pinhole_library(session session gui USES core PRIVATE Qt6::Gui)
pinhole_library(course course gui USES core session PRIVATE Qt6::Gui Qt6::Sql)
