#pragma once
// Where a session meets a world's file, for the window and the command line alike.

#include "session/session.h"
#include "voxel/saved_world.h"

namespace pinhole {

/// The setting that holds a game's world, or null.
const Property* worldSetting(const Schema& schema);

/// Settings that name a world's file, taken apart.
struct WorldRequest {
    std::string path;
    std::optional<int> seed;
    std::vector<Command> others;
};

/// Nothing unless they name a file. Throws Error if the seed is refused.
std::optional<WorldRequest> worldRequest(const Session& session,
                                         const std::vector<Command>& settings);

/// Puts the session into the world, and then applies the request's other settings.
/// Returns warnings, and throws Error.
std::vector<std::string> enterWorld(Session& session, const WorldRequest& request,
                                    voxel::SavedWorld world);

int seedOf(const Session& session);
voxel::SavedWorld snapshotOf(const Session& session);

/// The same game from tick 0, with a snapshot in place of its journal. Whatever a world's file
/// does not hold, such as the animals, starts afresh.
Session rebased(const Session& session, const std::string& path);

} // namespace pinhole
