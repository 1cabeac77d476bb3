#include "glsl/shader.h"

#include "core/text.h"
#include "glsl/legacy.h"

namespace pinhole::glsl {

Shader Shader::read(Part part, std::string_view text, std::string_view common) {
    std::vector<Tokens> texts;
    std::vector<Remark> dated;
    for (const auto& [each, words] : {std::pair(Part::Common, common), {part, text}}) {
        const Update update = planUpdate(words, each);
        texts.push_back(tokenize(update.declarations));
        for (Token& token : texts.back()) {
            token.origin = update.reason->origin;
        }
        texts.push_back(tokenize(update.body, each));
        if (update.reason) {
            dated.push_back(*update.reason);
        }
    }
    Preprocessed source = preprocess(texts);
    Outline outline(std::exchange(source.tokens, {}));
    if (outline.function("main") == nullptr &&
        (part != Part::Fragment || outline.function("mainImage") == nullptr)) {
        throw SourceError({part, 1},
                          part == Part::Fragment
                              ? "there is no function main(), nor a mainImage() as at Shadertoy"
                              : "there is no function main()");
    }
    for (size_t i = 0; i < outline.tokens.size(); ++i) {
        if (outline[i] == "uniform" && outline[i + 2] == "{") {
            throw SourceError(
                outline[i].origin,
                "a uniform block has no buffer here; declare its members as plain uniforms");
        }
    }
    Loops loops = findLoops(outline);
    return {part, std::move(dated), std::move(source), std::move(outline), std::move(loops)};
}

const Function& Shader::entry() const {
    const Function* main = outline.function("main");
    return main != nullptr ? *main : *outline.function("mainImage");
}

Remark Shader::aboutLoop(int number, const std::string& trouble) const {
    if (number < 1 || number > std::ssize(loops.all)) {
        return {outline[entry().nameAt].origin, "this shader " + trouble};
    }
    const Token& keyword = outline[loops.all[number - 1].keyword];
    const std::string macro = keyword.spelling == keyword.origin
                                  ? ""
                                  : concat(", from the macro on line ", keyword.spelling.line, ",");
    return {keyword.origin, concat("this loop", macro, " ", trouble)};
}

} // namespace pinhole::glsl
