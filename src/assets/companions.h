#pragma once
// The files that a model names: material libraries, buffers and textures.

#include "assets/raw_model.h"
#include "core/error.h"

#include <functional>
#include <map>

namespace pinhole {

/// Finds a file named on another computer: with backslashes, in the wrong case, percent-encoded,
/// or by an absolute path. It looks from `folder`, dropping leading folders of the name one at a
/// time, and then in the folders directly below.
std::optional<std::string> findCompanion(const std::string& name, const std::string& folder,
                                         const std::string& confinedTo);

/// Gathers a model's textures, each once. One that is missing or unreadable gives a warning.
class TextureShelf {
public:
    TextureShelf(RawModel& model, const ModelSource& source) : model_(model), source_(source) {}

    // These return an index into RawModel::textures, or -1. `place` is where the name stands.
    int fromFile(const std::string& name, const Place& place);
    int fromBytes(const std::string& name, std::string_view bytes);
    int fromImage(const std::string& name, Image image);

private:
    int add(const std::string& key, const std::function<Image()>& load);

    RawModel& model_;
    const ModelSource& source_;
    std::map<std::string, int> known_;
};

} // namespace pinhole
