#include "ui/world_session.h"

#include "assets/world_codec.h"

namespace pinhole {

const Property* worldSetting(const Schema& schema) {
    const auto& settings = schema.settings();
    const auto found = std::ranges::find_if(settings, [](const Property& setting) {
        return setting.shape.fileKind == voxel::SavedWorld::kind;
    });
    return found == settings.end() ? nullptr : &*found;
}

std::optional<WorldRequest> worldRequest(const Session& session,
                                         const std::vector<Command>& settings) {
    const Property* setting = worldSetting(session.schema());
    if (setting == nullptr) {
        return std::nullopt;
    }
    WorldRequest request{.path = std::string(voxel::SavedWorld::scratch)};
    for (const Command& command : settings) {
        if (command.key == setting->field.key) {
            request.path = exactText(setting->accept(command.value));
        } else if (command.key == "seed") {
            request.seed = static_cast<int>(std::get<double>(session.checked(command).value));
        } else {
            request.others.push_back(command);
        }
    }
    return request.path == voxel::SavedWorld::scratch ? std::nullopt : std::optional(request);
}

std::vector<std::string> enterWorld(Session& session, const WorldRequest& request,
                                    voxel::SavedWorld world) {
    const int seed = world.seed.value_or(0);
    world.edited = true; // the file will move on, so a saved state must hold the content itself
    session.apply({Command::set(worldSetting(session.schema())->field.key,
                                FileValue{request.path, sealed(std::move(world))}),
                   Command::set("seed", toValue(seed))},
                  Session::Undo::None);
    session.apply(request.others, Session::Undo::None);
    if (request.seed && request.seed != seed) {
        return {describe({request.path},
                         concat("this world keeps its seed ", seed, ", not ", *request.seed))};
    }
    return {};
}

int seedOf(const Session& session) {
    return static_cast<int>(std::get<double>(session.value("seed")));
}

voxel::SavedWorld snapshotOf(const Session& session) {
    return dynamic_cast<const voxel::Inhabited&>(session.simulation()).snapshot();
}

Session rebased(const Session& session, const std::string& path) {
    Session next = session.fresh();
    enterWorld(next, {.path = path}, snapshotOf(session));
    std::vector<Command> rest;
    for (const Property& setting : session.schema().settings()) {
        if (setting.shape.type != Type::File && setting.get() != next.value(setting.field.key)) {
            rest.push_back(Command::set(setting.field.key, setting.clamped(setting.get())));
        }
    }
    for (const ButtonSlot& slot : session.schema().buttons()) {
        if (slot.button->held) {
            rest.push_back(Command::action("press " + slot.field.key));
        }
    }
    next.apply(std::move(rest), Session::Undo::None);
    return next;
}

} // namespace pinhole
