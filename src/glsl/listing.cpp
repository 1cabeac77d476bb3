#include "glsl/listing.h"

#include "core/text.h"

namespace pinhole::glsl {

void Listing::add(std::string_view text, Origin origin) {
    for (const std::string_view line : split(text, "\n")) {
        if (!line.empty()) {
            lines.push_back({origin, std::string(line)});
        }
    }
}

std::string Listing::text() const {
    std::string whole;
    for (const Remark& line : lines) {
        whole += line.text;
        whole += '\n';
    }
    return whole;
}

Rewrite::Rewrite(const Outline& outline) : outline_(outline) {
    for (const Token& token : outline.tokens) {
        pieces_.push_back({.text = token.text});
    }
}

void Rewrite::before(size_t index, std::string_view text) {
    pieces_.at(index).before.insert(0, concat(text, " "));
}

void Rewrite::after(size_t index, std::string_view text) {
    pieces_.at(index).after += concat(" ", text);
}

void Rewrite::replace(size_t first, size_t end, std::string_view text) {
    for (size_t i = first; i < end; ++i) {
        pieces_.at(i).text = i == first ? text : "";
    }
}

void Rewrite::rename(std::string_view name, std::string_view newName) {
    for (size_t i = 0; i < pieces_.size(); ++i) {
        if (outline_[i] == name) {
            replace(i, newName);
        }
    }
}

void Rewrite::print(Listing& listing) const {
    for (size_t i = 0; i < pieces_.size(); ++i) {
        if (i == 0 || outline_[i].origin != outline_[i - 1].origin) {
            listing.lines.push_back({outline_[i].origin, ""});
        }
        listing.lines.back().text +=
            concat(pieces_[i].before, pieces_[i].text, pieces_[i].after, " ");
    }
}

} // namespace pinhole::glsl
