#include "assets/model_file.h"

#include "assets/readers.h"
#include "core/error.h"

namespace pinhole {

Model readModel(const ModelSource& source) {
    RawModel raw = readObj(readFile(source.path, maxModelBytes), source);
    return located({source.path}, [&] { return finishModel(std::move(raw), source.progress); });
}

} // namespace pinhole
