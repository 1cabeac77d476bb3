#include "labs/text/distance_field.h"

#include <algorithm>
#include <array>
#include <limits>

namespace pinhole::text {
namespace {

constexpr float half = 127.5F;
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr std::array<ivec2, 2> rightAndDown{{{1, 0}, {0, 1}}};

/// For each texel, the row of the nearest site in its own column, or -1.
std::vector<int> nearestInColumns(const GrayImage& sites) {
    const ivec2 size = sites.size;
    std::vector<int> rows(sites.texels.size(), -1);
    for (int y = 0; y < size.y; ++y) {
        for (int at = y * size.x; at < (y + 1) * size.x; ++at) {
            rows[at] = sites.texels[at] != 0 ? y : y > 0 ? rows[at - size.x] : -1;
        }
    }
    for (int y = size.y - 2; y >= 0; --y) {
        for (int at = y * size.x; at < (y + 1) * size.x; ++at) {
            const int below = rows[at + size.x];
            if (below > y && (rows[at] < 0 || below - y < y - rows[at])) {
                rows[at] = below;
            }
        }
    }
    return rows;
}

/// Where the edge passes between the centres of a pixel and its neighbour, if it does.
std::optional<vec2> crossing(const GrayImage& coverage, ivec2 pixel, ivec2 step) {
    const float here = coverage.valueAt(pixel.x, pixel.y);
    const float there = coverage.valueAt(pixel.x + step.x, pixel.y + step.y);
    if ((here > half) == (there > half)) {
        return std::nullopt;
    }
    return vec2(pixel) + vec2(step) * (half - here) / (there - here);
}

/// Whole pixels would leave the edge wobbly. Round the nearest site, this finds the two nearest
/// crossings and measures to the piece of edge between them.
float distanceToEdge(const GrayImage& coverage, vec2 point, ivec2 site) {
    constexpr int reach = 2;
    constexpr float longestPiece = 1.5F;
    std::array<vec2, 2> nearest{vec2(infinity), vec2(infinity)};
    for (int y = site.y - reach; y <= site.y + reach; ++y) {
        for (int x = site.x - reach; x <= site.x + reach; ++x) {
            for (const ivec2 step : rightAndDown) {
                std::optional<vec2> candidate = crossing(coverage, {x, y}, step);
                for (vec2& kept : nearest) {
                    if (candidate &&
                        glm::distance(*candidate, point) < glm::distance(kept, point)) {
                        std::swap(*candidate, kept);
                    }
                }
            }
        }
    }
    const vec2 piece = nearest[1] - nearest[0];
    if (glm::length(piece) > longestPiece || piece == vec2(0)) {
        return glm::distance(point, nearest[0]);
    }
    const float along = glm::dot(point - nearest[0], piece) / glm::dot(piece, piece);
    return glm::distance(point, nearest[0] + std::max(along, 0.0F) * piece);
}

} // namespace

std::vector<ivec2> nearestSites(const GrayImage& sites) {
    const std::vector<int> rows = nearestInColumns(sites);
    std::vector<ivec2> nearest(rows.size(), noSite);

    // Along a row, the squared distance to each column's site is a parabola. All have one shape,
    // so two of them cross once, and the lowest are found in a single sweep.
    struct Parabola {
        ivec2 site;
        double atZero;
        double lowestFrom;
    };
    std::vector<Parabola> lowest;
    for (int y = 0; y < sites.size.y; ++y) {
        const int rowStart = y * sites.size.x;
        lowest.clear();
        for (int x = 0; x < sites.size.x; ++x) {
            const int row = rows[rowStart + x];
            if (row < 0) {
                continue;
            }
            Parabola next{{x, row}, static_cast<double>(x * x + (row - y) * (row - y)), -infinity};
            for (; !lowest.empty(); lowest.pop_back()) {
                const Parabola& last = lowest.back();
                next.lowestFrom = (next.atZero - last.atZero) / (2 * (x - last.site.x));
                if (next.lowestFrom > last.lowestFrom) {
                    break;
                }
            }
            lowest.push_back(next);
        }
        for (int x = sites.size.x - 1; x >= 0 && !lowest.empty(); --x) {
            while (lowest.back().lowestFrom > x) {
                lowest.pop_back();
            }
            nearest[rowStart + x] = lowest.back().site;
        }
    }
    return nearest;
}

uint8_t encodeDistance(float distance, float range) {
    return static_cast<uint8_t>(std::lround(std::clamp(0.5F + distance / range, 0.0F, 1.0F) * 255));
}

float decodeDistance(uint8_t value, float range) {
    return (static_cast<float>(value) / 255 - 0.5F) * range;
}

GrayImage distanceField(const GrayImage& coverage, int fineness, float range) {
    GrayImage edge(coverage.size);
    for (int y = 0; y < edge.size.y; ++y) {
        for (int x = 0; x < edge.size.x; ++x) {
            const auto inside = [&](int right, int down) {
                return coverage.valueAt(x + right, y + down) > half;
            };
            edge.at(x, y) = inside(0, 0) != inside(1, 0) || inside(0, 0) != inside(0, 1) ? 1 : 0;
        }
    }
    const std::vector<ivec2> sites = nearestSites(edge);

    const auto pixelsPerTexel = static_cast<float>(fineness);
    const float farthest = range / 2 * pixelsPerTexel + 1;
    GrayImage field(coverage.size / fineness);
    for (int y = 0; y < field.size.y; ++y) {
        for (int x = 0; x < field.size.x; ++x) {
            const ivec2 center = ivec2(x, y) * fineness + fineness / 2;
            const ivec2 site = sites[center.y * coverage.size.x + center.x];
            const bool near = site != noSite && glm::length(vec2(site - center)) <= farthest;
            const float pixels = near ? distanceToEdge(coverage, center, site) : farthest;
            const bool inside = coverage.valueAt(center.x, center.y) > half;
            field.at(x, y) = encodeDistance((inside ? pixels : -pixels) / pixelsPerTexel, range);
        }
    }
    return field;
}

} // namespace pinhole::text
