#include "animation/clips.h"

#include "animation/mime.h"
#include "core/text.h"

#include <algorithm>

namespace pinhole {
namespace {

/// In the order of ClipRole. Commas part the better words from the worse.
constexpr std::array<std::string_view, clipRoleNames.size()> usualWords{
    "stand standing idle idling , rest wait survey breathe",
    "run running , jog jogging sprint , walk walking , move fly swim",
    "attack attak attacking , punch shoot shooting fire slash melee kick bite",
    "pain hurt , hit damage flinch",
    "die death dying died , dead killed",
    "salute , wave waving gesture greet , taunt cheer bow",
};

/// "Armature|RunFast_02" gives armature, run and fast.
std::vector<std::string> wordsOfName(std::string_view name) {
    std::string spaced;
    bool afterSmall = false;
    for (const char letter : name) {
        const bool small = letter >= 'a' && letter <= 'z';
        const bool capital = letter >= 'A' && letter <= 'Z';
        if (capital && afterSmall) {
            spaced += ' ';
        }
        spaced += small || capital ? letter : ' ';
        afterSmall = small;
    }
    spaced = lower(spaced);
    const std::vector<std::string_view> found = words(spaced);
    return {found.begin(), found.end()};
}

std::optional<ClipRole> roleNamed(std::string_view name) {
    for (const std::string& word : wordsOfName(name)) {
        for (size_t role = 0; role < usualWords.size(); ++role) {
            if (std::ranges::count(words(usualWords[role]), word) > 0) {
                return static_cast<ClipRole>(role);
            }
        }
    }
    return std::nullopt;
}

/// Of the clips that hold one of the best words, the one with the fewest others: "Run" before
/// "RunLeft".
int clipFor(const ModelMotion& motion, ClipRole role) {
    for (const std::string_view rank : split(usualWords[static_cast<size_t>(role)], ",")) {
        const std::vector<std::string_view> wanted = words(rank);
        int best = -1;
        size_t fewest = SIZE_MAX;
        for (size_t i = 0; i < motion.clips.size(); ++i) {
            const std::vector<std::string> own = wordsOfName(motion.clips[i].name);
            if (own.size() < fewest && std::ranges::find_first_of(own, wanted) != own.end()) {
                best = static_cast<int>(i);
                fewest = own.size();
            }
        }
        if (best >= 0) {
            return best;
        }
    }
    return -1;
}

/// The clip to stand in: the one for standing, or else the first whose name tells nothing.
int plainClip(const ModelMotion& motion) {
    if (const int standing = clipFor(motion, ClipRole::Stand); standing >= 0) {
        return standing;
    }
    const auto plain = std::ranges::find_if(
        motion.clips, [](const ModelMotion::Clip& clip) { return !roleNamed(clip.name); });
    return plain == motion.clips.end() ? -1 : static_cast<int>(plain - motion.clips.begin());
}

bool repeats(ClipRole role) {
    return role == ClipRole::Stand || role == ClipRole::Run || role == ClipRole::Attack;
}

FoundClip ownClip(const ModelMotion& motion, int index, std::optional<ClipRole> role) {
    const ModelMotion::Clip& clip = motion.clips[index];
    const bool loops = role ? repeats(*role) : clip.loops;
    return {.take = {.clip = index, .loops = loops, .seconds = secondsOf(clip, loops)},
            .name = clip.name};
}

/// For someone who has mistyped a name.
std::string someClipsOf(const ModelMotion& motion) {
    constexpr size_t most = 8;
    std::vector<std::string> names;
    for (size_t i = 0; i < std::min(motion.clips.size(), most); ++i) {
        names.push_back(quote(motion.clips[i].name));
    }
    if (motion.clips.size() > most) {
        names.emplace_back("…");
    }
    return names.empty() ? "" : concat(" (it has ", join(names, ", "), ")");
}

} // namespace

FoundClip findClip(const Model& model, std::string_view name) {
    const ModelMotion& motion = motionOf(model);
    name = trim(name);
    const std::optional<ClipRole> role = roleNamed(name);
    const auto named = std::ranges::find(motion.clips, lower(name),
                                         [](const auto& clip) { return lower(clip.name); });
    if (named != motion.clips.end()) {
        return ownClip(motion, static_cast<int>(named - motion.clips.begin()), role);
    }
    if (const int index = role ? clipFor(motion, *role) : -1; index >= 0) {
        return ownClip(motion, index, role);
    }

    const ClipRole acted = role.value_or(ClipRole::Stand);
    const int plain = plainClip(motion);
    const std::string missing =
        concat("the model has no clip ", quote(name), role ? "" : someClipsOf(motion), ", so ");
    if (plain >= 0 && acted == ClipRole::Stand) {
        FoundClip found = ownClip(motion, plain, acted);
        found.warning = concat(missing, quote(found.name), " stands in");
        return found;
    }
    return {.take = {plain, acted, repeats(acted), mimeSeconds(acted)},
            .name = std::string(nameOf(acted)),
            .warning = concat(missing, "its whole body mimes ", quote(nameOf(acted)))};
}

Repertoire repertoireOf(const Model& model) {
    Repertoire repertoire;
    for (size_t role = 0; role < clipRoleNames.size(); ++role) {
        FoundClip found = findClip(model, clipRoleNames[role]);
        repertoire.takes[role] = found.take;
        if (!found.warning.empty()) {
            repertoire.warnings.push_back(std::move(found.warning));
        }
    }
    return repertoire;
}

Pose poseAt(const Model& model, const Take& take, float seconds) {
    if (!take.loops) {
        seconds = std::clamp(seconds, 0.0F, take.seconds);
    }
    Pose pose = take.clip < 0 ? restPose(model)
                              : poseAt(model, motionOf(model).clips.at(take.clip), seconds,
                                       take.loops || take.mime.has_value());
    if (take.mime) {
        const float passes = seconds / take.seconds;
        pose.body = mimed(*take.mime, model.bounds, take.loops ? glm::fract(passes) : passes);
    }
    return pose;
}

} // namespace pinhole
