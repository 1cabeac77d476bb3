#include "course/formula_symbols.h"

#include "core/text.h"

#include <algorithm>
#include <array>

namespace pinhole {
namespace {

using Kind = Formula::Kind;
using Role = Formula::Role;

struct Group {
    Kind kind;
    Role role;
    std::string_view pairs; ///< "name glyph name glyph …"
};

constexpr auto groups = std::to_array<Group>({
    {Kind::Variable, Role::Ordinary,
     "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι kappa κ "
     "lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ "
     "omega ω ell ℓ"},
    {Kind::Symbol, Role::Ordinary,
     "Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω infty ∞ partial ∂ "
     "nabla ∇ circ ∘ degree ° top ⊤ prime ′ dots … ldots … cdots ⋯ vdots ⋮ angle ∠ | ‖ } } % % "
     "$ $ # # & & _ _ rfloor ⌋ rceil ⌉ rangle ⟩ checkmark ✓ vert | lvert | rvert | Vert ‖ lVert ‖ "
     "rVert ‖"},
    {Kind::Symbol, Role::Opening, "{ { lfloor ⌊ lceil ⌈ langle ⟨"},
    {Kind::Symbol, Role::Binary, "cdot · times × div ÷ pm ± mp ∓ ast ∗ otimes ⊗"},
    {Kind::Symbol, Role::Relation,
     "le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ equiv ≡ propto ∝ sim ∼ in ∈ perp ⊥ parallel ∥ "
     "to → rightarrow → leftarrow ← Rightarrow ⇒ Leftrightarrow ⇔ mapsto ↦"},
    {Kind::Symbol, Role::Function,
     "sin sin cos cos tan tan cot cot arcsin arcsin arccos arccos arctan arctan det det min min "
     "max max log log ln ln exp exp sum ∑ prod ∏ int ∫"},
});

struct NamedSpace {
    std::string_view name;
    float ems;
};

constexpr auto spaces = std::to_array<NamedSpace>({{",", 0.17F},
                                                   {":", 0.22F},
                                                   {";", 0.28F},
                                                   {" ", 0.3F},
                                                   {"!", -0.17F},
                                                   {"quad", 1},
                                                   {"qquad", 2}});

struct Symbol {
    std::string_view name;
    Formula formula;
};

const std::vector<Symbol>& symbols() {
    static const std::vector<Symbol> all = [] {
        std::vector<Symbol> list;
        for (const Group& group : groups) {
            const std::vector<std::string_view> pairs = words(group.pairs);
            for (size_t i = 0; i < pairs.size(); i += 2) {
                list.push_back(
                    {pairs[i],
                     {.kind = group.kind, .role = group.role, .text = std::string(pairs[i + 1])}});
            }
        }
        for (const NamedSpace& space : spaces) {
            list.push_back({space.name, {.kind = Kind::Space, .width = space.ems}});
        }
        return list;
    }();
    return all;
}

} // namespace

std::optional<Formula> formulaSymbol(std::string_view name) {
    const auto found = std::ranges::find(symbols(), name, &Symbol::name);
    return found == symbols().end() ? std::nullopt : std::optional(found->formula);
}

std::vector<std::string> formulaSymbolNames() {
    std::vector<std::string> names;
    for (const Symbol& symbol : symbols()) {
        names.emplace_back(symbol.name);
    }
    return names;
}

Formula formulaCharacter(std::string_view character) {
    const auto symbol = [](std::string_view text, Role role) {
        return Formula{.kind = Kind::Symbol, .role = role, .text = std::string(text)};
    };
    const auto among = [&](std::string_view set) {
        return set.find(character) != std::string_view::npos;
    };
    if (among("-−–")) {
        return symbol("−", Role::Binary);
    }
    if (character.size() > 1) {
        const auto found = std::ranges::find(symbols(), character, [](const Symbol& row) {
            return std::string_view(row.formula.text);
        });
        return found != symbols().end()
                   ? found->formula
                   : symbol(character == "’" ? "′" : character, Role::Ordinary);
    }
    if (const char small = lower(character)[0]; small >= 'a' && small <= 'z') {
        return {.kind = Kind::Variable, .text = std::string(character)};
    }
    const Role role = among("+*")     ? Role::Binary
                      : among("=<>:") ? Role::Relation
                      : among("([")   ? Role::Opening
                      : among(",;")   ? Role::Punctuation
                                      : Role::Ordinary;
    return symbol(character == "'" ? "′" : character, role);
}

} // namespace pinhole
