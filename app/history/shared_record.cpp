#include "app/history/shared_record.h"

#include "engine/record/writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hiki::history {
namespace {

constexpr const char* PlayersTag = "HikiPlayers";
constexpr const char* VersionsTag = "HikiVersions";
constexpr int HighestCount = 1'000'000'000;

GameHeader withoutOwnTags(GameHeader header) {
    std::erase_if(header.tags,
                  [](const Tag& tag) { return tag.name == PlayersTag || tag.name == VersionsTag; });
    return header;
}

/// Of all that a hand could edit.
QString checksumOf(const GameHeader& header, const GameText& text) {
    return shortHashOf(QByteArray::fromStdString(writeRecord(header, text)));
}

int countIn(const QJsonValue& value) {
    return std::clamp(value.toInt(), 0, HighestCount);
}

QJsonArray jsonOf(const Identity& player) {
    QJsonArray fields{player.uid, player.name};
    if (player != Identity{player.uid, player.name})
        fields << player.nameVersion << player.mergedInto << player.mergeVersion;
    return fields;
}

} // namespace

std::string sharedRecordOf(Database& database, const StoredGame& game) {
    GameHeader header = withoutOwnTags(game.header);
    const QString versions = checksumOf(header, game.text) + textOf(game.versions.value());
    QJsonObject told;
    QStringList uids;
    for (const Color side : Colors) {
        if (!game.players[side].isEmpty()) {
            told[side == Color::White ? "white" : "black"] =
                QJsonArray{game.players[side], QString::fromStdString(header.names[side])};
            uids << game.players[side];
        }
    }
    if (const auto evening = Evening::of(header)) {
        for (const SharedEvening& shared :
             sharedEvenings(database, QString::fromStdString(evening->id))) {
            told["evening"] = QJsonArray{shared.pairing, shared.pairingVersion,
                                         shared.players.join(' '), shared.playersVersion};
            uids += shared.players;
        }
    }
    QJsonArray players;
    for (const QString& uid : uids) {
        for (const Identity& player : identitiesFrom(database, uid)) {
            if (!players.contains(jsonOf(player)))
                players.append(jsonOf(player));
        }
    }
    if (!players.isEmpty())
        told["players"] = players;
    if (!told.isEmpty())
        header.setTag(PlayersTag, QJsonDocument(told).toJson(QJsonDocument::Compact).toStdString());
    header.setTag(VersionsTag, versions.toStdString());
    return writeRecord(header, game.text);
}

IncomingGame incomingGameOf(const GameRecord& record) {
    IncomingGame incoming{wholeGameOf(record)};
    WholeGame& game = incoming.game;
    game.header = withoutOwnTags(record.header);
    if (const QString versions = QString::fromStdString(record.header.tag(VersionsTag));
        !versions.isEmpty()) {
        if (const QString checksum = checksumOf(game.header, game.text);
            versions.startsWith(checksum))
            game.versions = versionsIn(versions.mid(checksum.size()), game);
    }
    const QJsonDocument told =
        QJsonDocument::fromJson(QByteArray::fromStdString(record.header.tag(PlayersTag)));
    for (const QJsonValue player : told["players"].toArray())
        incoming.players.push_back({player[0].toString(), player[1].toString(), countIn(player[2]),
                                    player[3].toString(), countIn(player[4])});
    for (const Color side : Colors) {
        const QJsonValue seat = told[side == Color::White ? "white" : "black"];
        if (areOnePlayer({{game.header.names[side], seat[1].toString().toStdString()}}))
            game.players[side] = seat[0].toString();
    }
    if (const auto evening = Evening::of(game.header);
        evening && told["evening"].isArray() && game.versions) {
        const QJsonValue shared = told["evening"];
        incoming.evening = {QString::fromStdString(evening->id),
                            QString::fromStdString(evening->name),
                            shared[0].toInt(),
                            countIn(shared[1]),
                            shared[2].toString().split(' ', Qt::SkipEmptyParts),
                            countIn(shared[3])};
    }
    return incoming;
}

} // namespace hiki::history
