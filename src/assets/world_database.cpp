#include "assets/world_database.h"

#include "assets/world_codec.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

namespace pinhole {
namespace {

// SQLite's result codes
constexpr int sqlMistake = 1; // with our fixed statements, a missing table or column
constexpr int busy = 5;
constexpr int readOnly = 8;
constexpr int inputOutput = 10;
constexpr int corrupt = 11;
constexpr int full = 13;
constexpr int cannotOpen = 14;
constexpr int notDatabase = 26;

Error errorFor(const QSqlError& error) {
    switch (error.nativeErrorCode().toInt() & 0xFF) { // the rest is detail
    case sqlMistake:
        return worldDamage(error.databaseText().toStdString());
    case corrupt:
    case notDatabase:
        return worldDamage("the file is cut short or garbled");
    case busy:
        return Error("another program is using the file");
    case readOnly:
    case cannotOpen:
        return Error("there is no permission to write the file or its folder");
    case full:
        return Error("the disk is full");
    case inputOutput:
        return Error("the disk is full or failing");
    default:
        return Error(error.text().toStdString());
    }
}

} // namespace

WorldDatabase::WorldDatabase(const std::string& path)
    : connection_(QUuid::createUuid().toString()) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
    // Absolute, since SQLite gives some names a meaning of their own.
    database.setDatabaseName(QFileInfo(QString::fromStdString(path)).absoluteFilePath());
    if (!database.open()) {
        const QSqlError error = database.lastError();
        database = {};
        QSqlDatabase::removeDatabase(connection_);
        throw errorFor(error);
    }
}

WorldDatabase::~WorldDatabase() {
    QSqlDatabase::removeDatabase(connection_);
}

QSqlQuery WorldDatabase::execute(const QString& statement, const QVariantList& values) {
    QSqlQuery query(QSqlDatabase::database(connection_));
    query.setForwardOnly(true);
    const bool prepared = query.prepare(statement);
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    if (!prepared || !query.exec()) {
        throw errorFor(query.lastError());
    }
    return query;
}

QVariant WorldDatabase::value(const QString& statement, const QVariantList& values) {
    QSqlQuery rows = execute(statement, values);
    return next(rows) ? rows.value(0) : QVariant();
}

bool WorldDatabase::next(QSqlQuery& rows) {
    const bool more = rows.next();
    if (!more && rows.lastError().isValid()) {
        throw errorFor(rows.lastError());
    }
    return more;
}

} // namespace pinhole
