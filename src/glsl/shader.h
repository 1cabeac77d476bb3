#pragma once

#include "glsl/loops.h"
#include "glsl/preprocess.h"

namespace pinhole::glsl {

/// One stage's text, read and understood.
struct Shader {
    /// `common` is put in front. Throws SourceError.
    static Shader read(Part part, std::string_view text, std::string_view common = "");

    /// Its main() or, at Shadertoy's, mainImage().
    [[nodiscard]] const Function& entry() const;
    [[nodiscard]] bool isShadertoy() const { return entry().name == "mainImage"; }

    /// Where the loop with this number, from 1, stands, and what to say about it.
    [[nodiscard]] Remark aboutLoop(int number, const std::string& trouble) const;

    Part part;
    std::vector<Remark> dated;
    Preprocessed source; ///< whose tokens have gone to the outline
    Outline outline;
    Loops loops;
};

} // namespace pinhole::glsl
