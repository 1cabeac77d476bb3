#include "ui/code/glossary.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

#include <array>

namespace pinhole {
namespace {

struct Row {
    const char* form;
    const char* help;
};

constexpr auto rows = std::to_array<Row>({
    {"abs(x)", QT_TRANSLATE_NOOP("Glossary", "The size of x, without its sign.")},
    {"acos(x)",
     QT_TRANSLATE_NOOP("Glossary",
                       "The angle, in radians, whose cosine is x. Undefined outside −1 to 1.")},
    {"all(bvec)", QT_TRANSLATE_NOOP("Glossary", "Whether every component is true.")},
    {"any(bvec)", QT_TRANSLATE_NOOP("Glossary", "Whether some component is true.")},
    {"asin(x)",
     QT_TRANSLATE_NOOP("Glossary",
                       "The angle, in radians, whose sine is x. Undefined outside −1 to 1.")},
    {"atan(y, x)",
     QT_TRANSLATE_NOOP(
         "Glossary",
         "The angle of the point (x, y), from −π to π. With one argument, the inverse of tan.")},
    {"ceil(x)", QT_TRANSLATE_NOOP("Glossary", "x rounded up.")},
    {"clamp(x, low, high)", QT_TRANSLATE_NOOP("Glossary", "x, kept between low and high.")},
    {"cos(angle)", QT_TRANSLATE_NOOP("Glossary", "The cosine of an angle in radians.")},
    {"cosh(x)", QT_TRANSLATE_NOOP("Glossary", "The hyperbolic cosine.")},
    {"cross(a, b)",
     QT_TRANSLATE_NOOP("Glossary",
                       "The vec3 at right angles to both, as long as their parallelogram's area.")},
    {"degrees(angle)", QT_TRANSLATE_NOOP("Glossary", "From radians to degrees.")},
    {"determinant(m)", QT_TRANSLATE_NOOP("Glossary", "By how much the matrix scales volume.")},
    {"dFdx(x)", QT_TRANSLATE_NOOP(
                    "Glossary", "How much x changes from this fragment to the next on the right.")},
    {"dFdy(x)",
     QT_TRANSLATE_NOOP("Glossary", "How much x changes from this fragment to the next above.")},
    {"distance(a, b)", QT_TRANSLATE_NOOP("Glossary", "length(a − b).")},
    {"dot(a, b)",
     QT_TRANSLATE_NOOP(
         "Glossary",
         "The sum of the components' products. For unit vectors, the cosine of their angle.")},
    {"EmitVertex()",
     QT_TRANSLATE_NOOP(
         "Glossary",
         "Adds a vertex, with the outputs as they stand. They are undefined afterwards.")},
    {"EndPrimitive()",
     QT_TRANSLATE_NOOP("Glossary", "Ends this strip, so that the next vertex begins another.")},
    {"equal(a, b)", QT_TRANSLATE_NOOP("Glossary", "a == b, for each component.")},
    {"exp(x)", QT_TRANSLATE_NOOP("Glossary", "e to the power x.")},
    {"exp2(x)", QT_TRANSLATE_NOOP("Glossary", "2 to the power x.")},
    {"faceforward(n, incident, reference)",
     QT_TRANSLATE_NOOP("Glossary", "n, or −n if reference points the same way as incident.")},
    {"floatBitsToInt(x)", QT_TRANSLATE_NOOP("Glossary", "The bits of a float, as an int.")},
    {"floatBitsToUint(x)", QT_TRANSLATE_NOOP("Glossary", "The bits of a float, as a uint.")},
    {"floor(x)", QT_TRANSLATE_NOOP("Glossary", "x rounded down.")},
    {"fract(x)", QT_TRANSLATE_NOOP("Glossary", "x − floor(x): a sawtooth from 0 up to 1.")},
    {"fwidth(x)",
     QT_TRANSLATE_NOOP("Glossary",
                       "abs(dFdx(x)) + abs(dFdy(x)): about how much x changes across a pixel.")},
    {"greaterThan(a, b)", QT_TRANSLATE_NOOP("Glossary", "a > b, for each component.")},
    {"greaterThanEqual(a, b)", QT_TRANSLATE_NOOP("Glossary", "a >= b, for each component.")},
    {"inverse(m)", QT_TRANSLATE_NOOP("Glossary", "The matrix that undoes m.")},
    {"inversesqrt(x)", QT_TRANSLATE_NOOP("Glossary", "1 / sqrt(x). Undefined for x ≤ 0.")},
    {"isinf(x)", QT_TRANSLATE_NOOP("Glossary", "Whether x is infinite.")},
    {"isnan(x)", QT_TRANSLATE_NOOP("Glossary", "Whether x is not a number.")},
    {"length(v)", QT_TRANSLATE_NOOP("Glossary", "sqrt(dot(v, v)).")},
    {"lessThan(a, b)", QT_TRANSLATE_NOOP("Glossary", "a < b, for each component.")},
    {"lessThanEqual(a, b)", QT_TRANSLATE_NOOP("Glossary", "a <= b, for each component.")},
    {"log(x)", QT_TRANSLATE_NOOP("Glossary", "The natural logarithm. Undefined for x ≤ 0.")},
    {"log2(x)", QT_TRANSLATE_NOOP("Glossary", "The logarithm to base 2. Undefined for x ≤ 0.")},
    {"max(a, b)", QT_TRANSLATE_NOOP("Glossary", "The larger one, for each component.")},
    {"min(a, b)", QT_TRANSLATE_NOOP("Glossary", "The smaller one, for each component.")},
    {"mix(a, b, t)",
     QT_TRANSLATE_NOOP("Glossary", "a × (1 − t) + b × t: a at t = 0, and b at t = 1.")},
    {"mod(x, y)", QT_TRANSLATE_NOOP("Glossary", "x − y × floor(x / y). It has the sign of y.")},
    {"modf(x, out whole)",
     QT_TRANSLATE_NOOP("Glossary",
                       "The fraction of x, with the sign of x. The rest goes to whole.")},
    {"normalize(v)", QT_TRANSLATE_NOOP("Glossary", "v / length(v). Undefined for a zero vector.")},
    {"notEqual(a, b)", QT_TRANSLATE_NOOP("Glossary", "a != b, for each component.")},
    {"outerProduct(column, row)",
     QT_TRANSLATE_NOOP("Glossary", "The matrix of all the components' products.")},
    {"pow(x, y)",
     QT_TRANSLATE_NOOP("Glossary", "x to the power y. Undefined for x < 0, even when y is whole.")},
    {"radians(angle)", QT_TRANSLATE_NOOP("Glossary", "From degrees to radians.")},
    {"reflect(incident, n)",
     QT_TRANSLATE_NOOP(
         "Glossary",
         "incident − 2 × dot(n, incident) × n. incident points at the surface; n has length 1.")},
    {"refract(incident, n, ratio)",
     QT_TRANSLATE_NOOP("Glossary", "The bent ray, for unit vectors and the ratio of the indices, "
                                   "from over to. Zero if all is reflected.")},
    {"round(x)", QT_TRANSLATE_NOOP("Glossary", "The nearest whole number.")},
    {"sign(x)", QT_TRANSLATE_NOOP("Glossary", "−1, 0 or 1.")},
    {"sin(angle)", QT_TRANSLATE_NOOP("Glossary", "The sine of an angle in radians.")},
    {"sinh(x)", QT_TRANSLATE_NOOP("Glossary", "The hyperbolic sine.")},
    {"smoothstep(low, high, x)",
     QT_TRANSLATE_NOOP(
         "Glossary", "0 up to low, 1 from high, and an S curve between. Undefined if low ≥ high.")},
    {"sqrt(x)", QT_TRANSLATE_NOOP("Glossary", "The square root. Undefined for x < 0.")},
    {"step(edge, x)", QT_TRANSLATE_NOOP("Glossary", "0 if x < edge, or else 1.")},
    {"tan(angle)", QT_TRANSLATE_NOOP("Glossary", "The tangent of an angle in radians.")},
    {"tanh(x)", QT_TRANSLATE_NOOP("Glossary", "An S curve from −1 to 1.")},
    {"texelFetch(sampler, ivec2 texel, level)",
     QT_TRANSLATE_NOOP("Glossary", "One texel, with no filtering or wrapping.")},
    {"texture(sampler, uv)",
     QT_TRANSLATE_NOOP("Glossary", "The filtered colour at uv, where 0 to 1 spans the image.")},
    {"textureGrad(sampler, uv, dx, dy)",
     QT_TRANSLATE_NOOP("Glossary", "As texture(), with the change of uv across a pixel given.")},
    {"textureLod(sampler, uv, level)",
     QT_TRANSLATE_NOOP("Glossary", "As texture(), from a chosen mip level.")},
    {"textureSize(sampler, level)",
     QT_TRANSLATE_NOOP("Glossary", "The width and height in texels.")},
    {"transpose(m)", QT_TRANSLATE_NOOP("Glossary", "The matrix with its rows as columns.")},
    {"trunc(x)", QT_TRANSLATE_NOOP("Glossary", "x rounded towards 0.")},
    {"vec4 gl_Position",
     QT_TRANSLATE_NOOP("Glossary", "The vertex in clip space. Every vertex shader writes it.")},
    {"vec4 gl_FragCoord",
     QT_TRANSLATE_NOOP(
         "Glossary", "The pixel's centre from the bottom left, its depth from 0 to 1, and 1 / w.")},
    {"float gl_FragDepth",
     QT_TRANSLATE_NOOP("Glossary", "Write it to replace the fragment's depth.")},
    {"bool gl_FrontFacing",
     QT_TRANSLATE_NOOP("Glossary",
                       "Whether the triangle is seen with its corners counter-clockwise.")},
    {"float gl_PointSize", QT_TRANSLATE_NOOP("Glossary", "The width of a point, in pixels.")},
    {"int gl_PrimitiveID", QT_TRANSLATE_NOOP("Glossary", "The number of the fragment's triangle.")},
    {"int gl_PrimitiveIDIn",
     QT_TRANSLATE_NOOP("Glossary", "The number of the geometry shader's triangle.")},
    {"int gl_VertexID", QT_TRANSLATE_NOOP("Glossary", "The number of this vertex in the model.")},
    {"gl_in[i]",
     QT_TRANSLATE_NOOP("Glossary",
                       "What the vertex shader wrote for corner i, as in gl_in[0].gl_Position.")},
    {"discard",
     QT_TRANSLATE_NOOP("Glossary", "Drops this fragment: it writes neither colour nor depth.")},
    {"uniform", QT_TRANSLATE_NOOP("Glossary", "The same for every run of one draw.")},
    {"uniform mat4 worldFromModel",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: from the model's own space to the world.")},
    {"uniform mat4 viewFromWorld",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: from the world to the camera's space.")},
    {"uniform mat4 clipFromView", QT_TRANSLATE_NOOP("Glossary", "Supplied: the projection.")},
    {"uniform mat4 viewFromModel",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: viewFromWorld × worldFromModel.")},
    {"uniform mat4 clipFromWorld",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: clipFromView × viewFromWorld.")},
    {"uniform mat4 clipFromModel",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: clipFromView × viewFromWorld × worldFromModel.")},
    {"uniform mat3 normalFromModel",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: takes a normal to world space.")},
    {"uniform mat3 normalMatrix",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: takes a normal to view space.")},
    {"uniform vec3 eye",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: the camera's position in the world.")},
    {"uniform vec3 lightPosition",
     QT_TRANSLATE_NOOP("Glossary",
                       "Supplied: the light's position in the world. Drag it in the view.")},
    {"uniform vec3 lightColor", QT_TRANSLATE_NOOP("Glossary", "Supplied: the light's colour.")},
    {"uniform float time", QT_TRANSLATE_NOOP("Glossary", "Supplied: seconds since the start.")},
    {"uniform vec2 resolution",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: the picture's size in pixels.")},
    {"uniform float nearPlane",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: the distance at which depth is 0.")},
    {"uniform float farPlane",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: the distance at which depth is 1.")},
    {"uniform sampler2D sceneColor",
     QT_TRANSLATE_NOOP("Glossary", "Supplied to the post shader: the first pass's picture.")},
    {"uniform sampler2D sceneDepth",
     QT_TRANSLATE_NOOP("Glossary",
                       "Supplied to the post shader: the first pass's depths, in red.")},
    {"uniform sampler2D modelTexture",
     QT_TRANSLATE_NOOP("Glossary", "Supplied: the model's own texture, decoded to linear light.")},
    {"mainImage(out vec4 fragColor, in vec2 fragCoord)",
     QT_TRANSLATE_NOOP("Glossary", "Shadertoy's main(): from a pixel's centre to its colour.")},
    {"float iTime", QT_TRANSLATE_NOOP("Glossary", "Seconds since the start.")},
    {"float iTimeDelta", QT_TRANSLATE_NOOP("Glossary", "Seconds from one tick to the next.")},
    {"int iFrame", QT_TRANSLATE_NOOP("Glossary", "The number of this frame, from 0.")},
    {"vec3 iResolution", QT_TRANSLATE_NOOP("Glossary", "The picture's size in pixels.")},
    {"vec4 iMouse",
     QT_TRANSLATE_NOOP("Glossary", "xy: where the last drag is, in pixels. zw: where it began, "
                                   "with z > 0 while the button is down.")},
    {"vec4 iDate",
     QT_TRANSLATE_NOOP("Glossary",
                       "The year, the month from 0, the day, and seconds since midnight.")},
    {"sampler2D iChannel0",
     QT_TRANSLATE_NOOP("Glossary",
                       "An image, or the buffer. In the post shader, the first pass's picture.")},
    {"sampler2D iChannel1", QT_TRANSLATE_NOOP("Glossary", "An image, or the buffer.")},
    {"sampler2D iChannel2", QT_TRANSLATE_NOOP("Glossary", "An image, or the buffer.")},
    {"sampler2D iChannel3", QT_TRANSLATE_NOOP("Glossary", "An image, or the buffer.")},
    {"vec3 iChannelResolution[4]", QT_TRANSLATE_NOOP("Glossary", "Each channel's size in texels.")},
});

constexpr const char* otherWords =
    "bool break bvec2 bvec3 bvec4 case const continue default else false flat float inout ivec2 "
    "ivec3 ivec4 layout line_strip location mat2 mat3 mat4 max_vertices noperspective points "
    "return sampler2D samplerCube struct switch triangle_strip triangles true uint uvec2 uvec3 "
    "uvec4 vec2 vec3 vec4 void while";

const QHash<QString, Term>& terms() {
    static const QHash<QString, Term> all = [] {
        QHash<QString, Term> byName;
        for (const Row& row : rows) {
            const QString name =
                QString(row.form).section(QRegularExpression("[([]"), 0, 0).section(' ', -1);
            byName[name] = {name, row.form, QCoreApplication::translate("Glossary", row.help)};
        }
        return byName;
    }();
    return all;
}

} // namespace

const Term* termNamed(const QString& name) {
    const auto found = terms().constFind(name);
    return found != terms().constEnd() ? &*found : nullptr;
}

QStringList knownWords() {
    return terms().keys() + QString(otherWords).split(' ');
}

} // namespace pinhole
