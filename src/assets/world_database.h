#pragma once

#include <QSqlQuery>
#include <QVariant>

#include <string>

namespace pinhole {

/// A connection to an SQLite file, for one thread. Closing it takes back an unfinished transaction.
/// Everything here throws Error.
class WorldDatabase {
public:
    explicit WorldDatabase(const std::string& path);
    WorldDatabase(const WorldDatabase&) = delete;
    WorldDatabase& operator=(const WorldDatabase&) = delete;
    ~WorldDatabase();

    /// The query must not outlive this.
    QSqlQuery execute(const QString& statement, const QVariantList& values = {});

    /// The first column of the first row.
    QVariant value(const QString& statement, const QVariantList& values = {});

    /// Unlike QSqlQuery::next(), does not take a fault for the end.
    static bool next(QSqlQuery& rows);

private:
    QString connection_;
};

} // namespace pinhole
