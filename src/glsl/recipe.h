#pragma once
// From what the user typed to what the driver compiles. Each shader's main() is renamed, and called
// from one of ours that feeds it, guards it, and takes its result.

#include "glsl/shader.h"
#include "glsl/watch.h"

#include <array>

namespace pinhole::glsl {

struct Sources {
    std::string vertex;   ///< empty for a pass over the whole picture
    std::string geometry; ///< may be empty
    std::string fragment;
    std::string common; ///< goes in front of the fragment shader

    /// An input of the fragment shader's that no stage writes is then supplied, by its name.
    bool fillsGaps = false;

    /// For a model that has no texture coordinates: they are made from x and y.
    bool projectsUvs = false;

    /// With an expression, its value is drawn in place of the colour.
    Watch watch;

    bool operator==(const Sources&) const = default;
};

/// By stage. The geometry shader's may be empty.
using Listings = std::array<Listing, 3>;

class Recipe {
public:
    /// Throws SourceError.
    explicit Recipe(const Sources& sources);

    /// Null if the user gave none.
    [[nodiscard]] const Shader* stage(Part part) const;

    /// Whether some stage gives this global a value where it declares it.
    [[nodiscard]] bool initialises(std::string_view name) const;

    /// What a geometry shader takes in: "points", "lines" or "triangles".
    [[nodiscard]] std::string_view inputPrimitive() const;

    /// Throws SourceError for an input that is read, and that the stage before does not write. Some
    /// drivers let that pass, and give it any value.
    void checkInputs() const;

    /// About inputs that were supplied.
    [[nodiscard]] std::vector<Remark> notes() const;

    /// The program, which raises a flag in its second output where a fragment runs over its budget.
    ///
    /// With a `suspect`, the colour is instead the number of that stage's loop that ran over, as
    /// red + 256 × green. For the stages before the fragment shader it is drawn as one point, in
    /// the middle of the picture. Throws SourceError.
    [[nodiscard]] Listings listings(Part suspect = Part::None) const;

private:
    [[nodiscard]] Listing screenVertex() const;
    [[nodiscard]] Listing vertex(Part suspect) const;
    [[nodiscard]] Listing geometry(Part suspect) const;
    [[nodiscard]] Listing fragment(Part suspect) const;

    std::array<std::optional<Shader>, 3> stages_;
    std::vector<Global> gaps_;
    Watch watch_;
    bool projectsUvs_;
};

} // namespace pinhole::glsl
