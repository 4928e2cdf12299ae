package boards

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/names"
)

// The keys of the terms that a column may hold.
const (
	lineupKey  = "lineup"
	piecesKey  = "pieces" // A list, which lists of stars and items may go with.
	pieceKey   = "piece"
	starKey    = "star"
	itemKey    = "item"
	traitsKey  = "traits"
	playerKey  = "player"
	augmentKey = "augment"

	matchKey     = "match"
	placementKey = "placement"
	roundKey     = "round"
	botKey       = "bot"
	teamKey      = "team"
	queueKey     = "queue"
	gameTypeKey  = "game type"
	versionKey   = "version"

	rateKey   = "win rate"
	winsKey   = "wins"
	lossesKey = "losses"
	drawsKey  = "draws"
	fightsKey = "fights"
	marginKey = "margin"
)

// sureRank is the last of a term's labels that can stand for nothing else.
const sureRank = 1

const (
	pieceWords  = "piece unit champion champ hero character slot 棋子 英雄 单位 角色 弈子"
	piecesWords = "pieces units champions champs heroes characters"
	starWords   = "stars star star_level tier tiers 星级 星 星数"
	// teamWords head a player's team, unless the column holds a lineup.
	teamWords = "partner_group_id team team_id duo duo_id squad squad_id 队伍"
	itemWords = "item_names items item item_name item_ids item_id equipment gear 装备 道具 物品"
)

var boardTerms = sheet.Vocabulary{
	term(lineupKey, "lineup lineups board final_board team_comp comp composition team formation deck",
		"lineup_id board_id team_id 阵容 陣容 最终阵容 阵容编号 队伍 棋盘"),
	term(piecesKey, piecesWords, ofUnits("names ids list 列表")),
	term(pieceKey, pieceWords, ofUnits("name id character_id 名 名称 名字")),
	term(starKey, starWords, ofUnits(starWords+" level 等级"), "level 等级"),
	term(itemKey, itemWords, ofUnits(itemWords)),
	term(augmentKey, "augments augment augment_names augment_name augment_ids augment_id",
		"强化符文 海克斯强化 海克斯"),
	term(traitsKey, "traits synergies 羁绊"),
	term(playerKey, "puuid player_id player participant_id participant player_name summoner_name summoner",
		"user_id user seat 玩家id 玩家 玩家编号 玩家名 玩家名称 选手 座位"),
}

var matchTerms = slices.Concat(boardTerms, sheet.Vocabulary{
	term(matchKey, "match_id match metadata.match_id game_id match_no match_number game_no game_number",
		"lobby_id lobby room_id game 对局id 对局 对局编号 对局号 比赛id 比赛 比赛编号 场次 场次id 局号 局 房间号"),
	term(placementKey, "placement place final_placement final_place final_rank finish standing rank ranking",
		"ranked position result 名次 最终名次 排名 最终排名"),
	term(teamKey, teamWords),
	term(queueKey, "queue_id info.queue_id queue queue_type queue_name 队列"),
	term(gameTypeKey, "tft_game_type info.tft_game_type"),
	term(versionKey, "game_version info.game_version patch patch_version version 版本 游戏版本"),
	term(botKey, "bot is_bot 机器人 是否机器人"),
	term(roundKey, "last_round round final_round round_eliminated eliminated_round elimination_round",
		"knockout_round round_out rounds rounds_survived 淘汰回合 最后回合 最终回合 存活回合 回合 回合数 轮次"),
})

var labelTerms = slices.Concat(boardTerms, sheet.Vocabulary{
	term(rateKey, "win_rate strength simulated win_pct win_percent win_percentage win_rate_pct",
		"win_rate_percent win_ratio win_probability win_prob win_share wr 胜率 勝率 强度 label target y"),
	term(winsKey, "wins win won win_count victories 胜场 胜场数 胜局 胜利 获胜次数 胜"),
	term(lossesKey, "losses loss lost defeats 负场 败场 负场数 失败 负"),
	term(drawsKey, "draws draw ties 平局 平场 平"),
	term(fightsKey, "fights games matches battles games_played n_games num_games n_fights total_games played",
		"plays samples sample_size count n total 场次 总场次 场数 局数 对局数 样本数 样本量"),
	term(marginKey, "margin"),
})

// tableOf finds a sheet's header. To package sheet, a heading such as "Star 2"
// is a star level. Here it is the stars of the second slot.
func tableOf(s *sheet.Sheet, v sheet.Vocabulary) *sheet.Table {
	t := s.Table(v)
	for _, c := range t.Columns {
		if _, isStar := sheet.Star(c.Label); isStar && c.Key == "" && strings.ContainsFunc(c.Label, unicode.IsLetter) {
			c.Key = starKey
		}
	}
	return t
}

// term makes a term from lists of labels that are parted by spaces.
func term(key string, lists ...string) sheet.Term {
	return sheet.Term{Key: key, Labels: strings.Fields(strings.Join(lists, " "))}
}

// isAmong reports whether a heading or a key is one of a list of words.
func isAmong(label, words string) bool {
	label = names.Fold(label)
	return slices.ContainsFunc(strings.Fields(words), func(word string) bool { return names.Fold(word) == label })
}

// ofUnits puts each word for a unit before each of words, which gives the
// labels of headings such as "unit3_star" and "英雄1装备".
func ofUnits(words string) string {
	var labels []string
	for word := range strings.FieldsSeq(words) {
		for unit := range strings.FieldsSeq(pieceWords + " " + piecesWords) {
			labels = append(labels, unit+"_"+word)
		}
	}
	return strings.Join(labels, " ")
}
