#pragma once
// The colour of one point of a mesh, worked out as the shaders in shaders/lighting do it.

#include "core/bitmap.h"
#include "geometry/ray_cast.h"
#include "labs/lighting/light.h"
#include "labs/lighting/reflection.h"

namespace pinhole::lighting {

enum class Shading { Flat, Gouraud, Pixel, Derivatives };
enum class Gamma { Correct, Ignored, NoDecode, NoEncode };

struct TermSwitches {
    bool emissive = true;
    bool ambient = true;
    bool diffuse = true;
    bool specular = true;
};

struct Maps {
    File<Bitmap> normals{"bricks_normal"};
    File<Bitmap> colors{"bricks"};
    bool useNormals = false;
    bool useColors = false;
    float strength = 1;
    bool flipGreen = false;
    float repeat = 1;
};

/// All that decides how a mesh is lit. Its colours are sRGB, as a person picks them.
struct Setup {
    Material material;
    Light light;
    float ambient = 0.1F;
    Reflection reflection = Reflection::Blinn;
    Shading shading = Shading::Pixel;
    TermSwitches terms;
    Maps maps;
    Gamma gamma = Gamma::Correct;
    bool normalize = true;
    bool clamp = true;

    [[nodiscard]] bool perPixel() const { return shading >= Shading::Pixel; }
    [[nodiscard]] bool mapsNormals() const { return perPixel() && maps.useNormals; }
    [[nodiscard]] bool mapsColors() const { return perPixel() && maps.useColors; }
    [[nodiscard]] bool decodes() const {
        return gamma == Gamma::Correct || gamma == Gamma::NoEncode;
    }
    [[nodiscard]] bool encodes() const {
        return gamma == Gamma::Correct || gamma == Gamma::NoDecode;
    }

    /// A colour as the sums use it.
    [[nodiscard]] vec3 decoded(vec3 color) const {
        return decodes() ? linearFromSrgb(color) : color;
    }

    /// Light as the screen is given it, from 0 to 255.
    [[nodiscard]] vec3 pixelOf(vec3 sum) const;
};

struct Terms {
    vec3 emissive{0};
    vec3 ambient{0};
    vec3 diffuse{0};
    vec3 specular{0};

    [[nodiscard]] vec3 sum() const { return emissive + ambient + diffuse + specular; }
};

/// The lighting equation at one point.
struct Shade {
    vec3 position{0};
    Material material; ///< decoded
    Arrival arrival;
    Directions directions{};
    Terms terms;
};

/// `color` is the surface's own there, already decoded.
Shade shade(const Setup& setup, vec3 position, vec3 normal, vec3 color, vec3 eye);

struct Bump {
    vec3 texel{0};
    vec3 unpacked{0};
    mat3 frame{1}; ///< T, B and the normal before mapping
};

struct Fragment {
    vec3 position{0};
    vec3 weights{0};
    vec2 uv{0};
    vec3 faceNormal{0};   ///< on the side that is lit
    vec3 interpolated{0}; ///< the vertex normals blended, and so shorter than 1
    std::optional<Bump> bump;

    std::array<Shade, 3> corners; ///< lit with their own normals, as Gouraud shading does

    /// Flat shading lights the last corner only. For Gouraud shading this is what it leaves undone:
    /// the point lit by itself.
    Shade lit;

    Terms terms; ///< what the picture shows
};

/// `mesh` has normals and texture coordinates. A surface is lit on the side that the eye sees, and
/// a point that is not `inSight` on the side that its normals point to.
Fragment shadeFragment(const Setup& setup, const Mesh& mesh, const MeshHit& hit, vec3 eye,
                       bool inSight = true);

} // namespace pinhole::lighting
