package roster

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/mechanics"
)

// What a column may hold, besides a stat or a kind of trait.
const (
	nameField     = "name"
	idField       = "id"
	starField     = "star"
	costField     = "cost"
	traitsField   = "traits"
	tiersField    = "tiers"
	intervalField = "attack_interval"
	// spacedField is for the columns of traits in which spaces part one from the next.
	spacedField = "spaced"

	// These stats are read in ways of their own.
	speedField     = "attack_speed"
	manaField      = "mana"
	startManaField = "start_mana"

	// These are only guessed: each stands in for a field that has no surer column.
	rarityTerm = "rarity"
	levelTerm  = "level"
	roleTerm   = "role"
	typeTerm   = "type"
	speedTerm  = "speed"
)

// pieceWords are what designers call a piece.
const pieceWords = "piece, unit, hero, champion, champ, character, chess, card, minion, pet, creature, monster, npc, " +
	"棋子, 英雄, 单位, 角色, 弈子, 卡牌"

// itemWords are what designers call an item, or begin such a word.
const itemWords = "item, equip, 装备, 道具"

// kinds are the kinds of trait that a heading can tell.
var kinds = sheet.Vocabulary{
	term("race", "race, races, tribe, tribes, 种族, 種族, 族群"),
	term("origin", "origin, origins, 特质, 起源, 出身"),
	term("species", "species, 物种"),
	term("faction", "faction, factions, clan, kingdom, nation, region, 阵营, 陣營, 势力, 派系, 门派, 国家"),
	term("element", "element, elements, 元素"),
	term("class", "class, classes, career, profession, job, vocation, 职业, 職業, 兵种"),
	term(traitsField, "traits, trait, synergies, synergy, alliances, alliance, bonds, bond, tags, 羁绊, 羈絆, 特性, 标签"),
}

var stats = sheet.Vocabulary{
	term("health", "health, hp, health points, health point, hit points, hitpoint, life, hp max, 生命, 生命值, 血量, 血, 气血, "+
		"最大生命, 最大生命值, 生命上限, 基础生命, 體力, 体力"),
	term("attack", "attack, attack damage, atk, ad, attack power, attack dmg, atk dmg, physical attack, "+
		"physical damage, att, damage, dmg, 攻击力, 攻击, 攻擊力, 攻擊, 物理攻击, 物攻, 基础攻击, 攻击伤害, 伤害"),
	term("attack_speed", "attack speed, attacks per second, attacks/s, attacks/sec, speed of attack, atk speed, "+
		"atk spd, attack spd, aspd, aps, as, attack rate, 攻击速度, 攻速, 攻擊速度, 每秒攻击次数"),
	term(intervalField, "attack interval, seconds between attacks, seconds per attack, attack speed s, "+
		"attack speed sec, attack speed seconds, attack speed ms, attack interval ms, atk interval, attack time, "+
		"attack period, attack delay, attack cooldown, attack cd, bat, 攻击间隔, 攻擊間隔, 普攻间隔"),
	term("range", "range, attack range, atk range, rng, reach, attack distance, 攻击距离, 射程, 攻击范围, 攻擊距離, 距离"),
	term("armor", "armor, armour, armor level, defense, defence, def, physical defense, physical defence, "+
		"physical resist, pdef, 护甲, 護甲, 护甲值, 防御, 防御力, 物防, 物抗, 物理防御"),
	term("resist", "resist, magic resist, magic resistance, magical resistance, magic res, mr, magic defense, "+
		"magic defence, mdef, mdefense, mdefence, mres, spell resist, resistance, res, 魔抗, 魔法抗性, 法抗, 魔防, 法防, 魔法防御"),
	term("mana", "mana, mana cost, total mana, mana max, mp, energy, 法力, 法力值, 蓝量, 魔法值, 最大法力, 最大法力值, 法力上限, 能量"),
	term("start_mana", "start mana, starting mana, initial mana, mana start, start mp, 初始法力, 初始法力值, 初始蓝量, 起始法力"),
	term("cooldown",
		"cooldown, skill cooldown, ability cooldown, cd, skill cd, cooldown ms, cooldown sec, 冷却, 冷却时间, 技能冷却"),
	term("move_speed", "move speed, movement speed, 移动速度, 移速"),
	term("crit_chance",
		"crit chance, crit, crit rate, critical chance, critical rate, critical strike chance, 暴击率, 暴击, 暴击几率"),
	term("crit_damage", "crit damage, crit dmg, crit multiplier, critical damage, 暴击伤害, 暴击倍率"),
	term("dodge", "dodge, dodge chance, dodge rate, evasion, 闪避, 闪避率"),
	term("lifesteal", "lifesteal, 吸血"),
}

func words(list string) []string { return strings.Split(list, ", ") }

func term(key, labels string) sheet.Term { return sheet.Term{Key: key, Labels: words(labels)} }

// join returns every label with every prefix and suffix. The first of each list varies slowest.
func join(prefixes, labels, suffixes []string) []string {
	var joined []string
	for _, prefix := range prefixes {
		for _, label := range labels {
			for _, suffix := range suffixes {
				joined = append(joined, prefix+label+suffix)
			}
		}
	}
	return joined
}

var (
	bare      = []string{""}
	owners    = words(", hero, unit, piece, champion")
	unitWords = words("pct, percent")
	idEnds    = words("id, 编号, key, code")
)

// pieceVocabulary is for the sheets that describe pieces.
func pieceVocabulary() sheet.Vocabulary {
	pieces := words(pieceWords)
	v := sheet.Vocabulary{
		{Key: nameField, Labels: slices.Concat(join(bare, pieces, words("name, 名称, 名字, 名")),
			words("name, 名称, 名稱, 名字, 姓名, display name"), pieces, join(bare, pieces, words("s")))},
		{Key: idField, Labels: slices.Concat(join(bare, pieces, idEnds), idEnds, words("api name, 編號"))},
		{Key: starField, Labels: words("star, stars, star level, star grade, star rank, ★, 星级, 星級, 星")},
		{Key: costField, Labels: join(owners,
			words("cost, price, gold cost, shop cost, buy cost, gold, coins, 费用, 費用, 价格, 價格, 花费, 售价, 金币, 费"), bare)},
		{Key: rarityTerm, Labels: join(owners, words("rarity, quality, 品质, 品質, 稀有度"), words(", id"))},
		{Key: levelTerm,
			Labels: join(owners, words("tier, level, grade, rank, lv, lvl, 等级, 等級, 阶级, 品阶"), words(", id"))},
		{Key: roleTerm, Labels: join(owners, words("role, roles, archetype, 定位"), bare)},
		{Key: speedTerm, Labels: words("speed, spd, 速度")},
		{Key: typeTerm, Labels: join(owners, words("type, types, 类型"), bare)},
	}
	for _, kind := range kinds {
		labels := join(words(", hero, unit, primary, secondary, main, sub, second, 主, 副, 第二"), kind.Labels,
			words(", id, ids, name, list, alt, id alt, a, b"))
		v = append(v, sheet.Term{Key: kind.Key, Labels: labels})
	}
	for _, stat := range stats {
		labels := join(words(", base, max"), stat.Labels, bare)
		if measures[stat.Key].units != nil {
			labels = append(labels, join(bare, stat.Labels, unitWords)...)
		}
		v = append(v, sheet.Term{Key: stat.Key, Labels: labels})
	}
	return v
}

// traitVocabulary is for the sheets that describe traits. A kind's key stands
// for a column that refers to traits of that kind, by id or by name.
func traitVocabulary() sheet.Vocabulary {
	var all []string
	for _, kind := range kinds {
		all = append(all, kind.Labels...)
	}
	counts := words("thresholds, threshold, breakpoints, breakpoint, units needed, units required, required units, " +
		"min units, unit count, pieces needed, required, needed, count, counts, amount, units, pieces, num, number, " +
		"人数, 所需人数, 激活人数, 数量, 所需数量, 激活数量, 档位, tiers, levels, tier, level")
	v := sheet.Vocabulary{
		{Key: nameField, Labels: slices.Concat(join(bare, all, words("name, 名称, 名")), words("name, 名称, 名稱, 名字"))},
		{Key: idField, Labels: idEnds},
		{Key: typeTerm, Labels: words("kind, type, category, trait type, 类型, 类别")},
		{Key: tiersField, Labels: slices.Concat(join(bare, all, words("amount, count")), counts)},
	}
	for _, kind := range kinds {
		v = append(v, sheet.Term{Key: kind.Key, Labels: join(bare, kind.Labels, words("id, 编号, "))})
	}
	return v
}

// What the name of a sheet tells of its content.
var (
	aboutPieces    = anyOf(pieceWords + ", roster")
	aboutAbilities = anyOf("skill, abilit, spell, 技能")
	aboutItems     = anyOf(itemWords)
	aboutOthers    = anyOf(itemWords + ", augment, enem, summon, boss, creep, 召唤")
)

func anyOf(list string) *regexp.Regexp {
	return regexp.MustCompile("(?i)" + strings.Join(words(list), "|"))
}

// kindIn returns the kind of trait that a sheet's name or a cell mentions, or "".
func kindIn(text string) string {
	text = strings.ToLower(text)
	for _, kind := range kinds {
		if slices.ContainsFunc(kind.Labels, func(label string) bool { return strings.Contains(text, label) }) {
			return kind.Key
		}
	}
	return ""
}

func isKind(key string) bool {
	return slices.ContainsFunc(kinds, func(kind sheet.Term) bool { return kind.Key == key })
}

// statFields lists the stats, and the interval that may stand for attack speed.
func statFields() []string { return append(mechanics.StatNames(), intervalField) }

// Fields lists what a binding can pin to a column.
func Fields() []string {
	fields := []string{nameField, idField, starField, costField}
	for _, kind := range kinds {
		fields = append(fields, kind.Key)
	}
	return slices.Concat(fields, []string{spacedField, tiersField}, statFields(), []string{OthersField})
}

// rarities holds the words for rarity, from the cheapest.
var rarities = [][]string{
	words("common, normal, basic, white, gray, grey, n, 普通, 白, 白色"),
	words("uncommon, green, 优秀, 精良, 绿, 绿色"),
	words("rare, blue, r, 稀有, 蓝, 蓝色"),
	words("epic, purple, sr, 史诗, 紫, 紫色"),
	words("legendary, legend, orange, gold, ssr, 传说, 传奇, 橙, 橙色, 金, 金色"),
	words("mythic, mythical, red, ur, 神话, 红, 红色"),
}
