#include "labs/matrices/code.h"

namespace pinhole::matrices {
namespace {

using Kind = Step::Kind;

std::string literal(double number) {
    return concat(static_cast<float>(number) + 0.0F); // adding 0 turns −0 into 0
}

/// glm::radians() takes no integer.
std::string floatLiteral(double number) {
    const std::string digits = literal(number);
    return digits + (digits.find_first_of(".e") == std::string::npos ? ".f" : "f");
}

std::string list(dvec3 v) {
    return concat(literal(v.x), ", ", literal(v.y), ", ", literal(v.z));
}

dvec3 vectorOf(const Step& step) {
    const Numbers& n = step.arguments;
    return n.size() < 3 ? axisOf(step) : dvec3(n[0], n[1], n[2]);
}

/// Both libraries take the same sixteen numbers in the same order: GLM's columns are Direct3D's
/// rows.
void addEntries(Listing& listing, const std::string& opening, const dmat4& matrix) {
    listing.lines.push_back(opening);
    for (int i = 0; i < 4; ++i) {
        listing.lines.push_back(
            concat("  ", list(matrix[i]), ", ", literal(matrix[i].w), i < 3 ? "," : ");"));
    }
}

} // namespace

Listing glmCode(const Steps& steps) {
    Listing listing{.lines = {"using namespace glm; mat4 M(1);"},
                    .lineOfStep = std::vector<int>(steps.size())};
    for (size_t i = steps.size(); i-- > 0;) {
        const Step& step = steps[i];
        listing.lineOfStep[i] = static_cast<int>(listing.lines.size());
        if (step.rotates()) {
            listing.lines.push_back(
                concat("M = rotate(M, radians(", floatLiteral(step.arguments.back()), "),"));
            listing.lines.push_back(concat("           vec3(", list(vectorOf(step)), "));"));
        } else if (step.kind == Kind::Translate || step.kind == Kind::Scale) {
            listing.lines.push_back(
                concat("M = ", cardKindOf(step).key, "(M, vec3(", list(vectorOf(step)), "));"));
        } else {
            addEntries(listing, "M *= mat4( // by columns", matrixOf(step));
        }
    }
    return listing;
}

Listing directXCode(const Steps& steps) {
    Listing listing{.lines = {"XMMATRIX M = XMMatrixIdentity();"}};
    for (const Step& step : steps) {
        listing.lineOfStep.push_back(static_cast<int>(listing.lines.size()));
        const std::string angle =
            concat("XMConvertToRadians(", literal(step.arguments.back()), ")");
        switch (step.kind) {
        case Kind::Translate:
            listing.lines.push_back(
                concat("M *= XMMatrixTranslation(", list(vectorOf(step)), ");"));
            break;
        case Kind::Scale:
            listing.lines.push_back(concat("M *= XMMatrixScaling(", list(vectorOf(step)), ");"));
            break;
        case Kind::RotateX:
            listing.lines.push_back(concat("M *= XMMatrixRotationX(", angle, ");"));
            break;
        case Kind::RotateY:
            listing.lines.push_back(concat("M *= XMMatrixRotationY(", angle, ");"));
            break;
        case Kind::RotateZ:
            listing.lines.push_back(concat("M *= XMMatrixRotationZ(", angle, ");"));
            break;
        case Kind::Rotate:
            listing.lines.push_back(
                concat("M *= XMMatrixRotationAxis(XMVectorSet(", list(vectorOf(step)), ", 0),"));
            listing.lines.push_back(concat("  ", angle, ");"));
            break;
        case Kind::Shear:
        case Kind::Matrix:
            addEntries(listing, "M *= XMMatrixSet(", matrixOf(step));
            break;
        }
    }
    return listing;
}

} // namespace pinhole::matrices
