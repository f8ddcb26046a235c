package safety

import (
	"regexp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
)

// sqlToken matches a comment, a string, a name, a placeholder, a number or an
// operator. The dialect is seldom known, so it takes what they have in common.
var sqlToken = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/|'(?:[^']|'')*'|[\pL_"` + "`" + `][\pL\d_."` + "`" + `]*|[$:@#]\w+|\d+(?:\.\d+)?|\|\||[<>!]=|<>|::|\S`)

type tokens []string

func tokenize(statement string) tokens {
	var all tokens
	for _, t := range sqlToken.FindAllString(strings.ToLower(statement), -1) {
		if !strings.HasPrefix(t, "--") && !strings.HasPrefix(t, "/*") {
			all = append(all, strings.NewReplacer(`"`, "", "`", "").Replace(t))
		}
	}
	return all
}

// cut splits at the first of the words that stands outside parentheses.
func (ts tokens) cut(words ...string) (before, after tokens) {
	depth := 0
	for i, t := range ts {
		switch {
		case t == "(":
			depth++
		case t == ")":
			depth--
		case depth < 0:
			return ts[:i], nil
		case depth == 0 && slices.Contains(words, t):
			return ts[:i], ts[i+1:]
		}
	}
	return ts, nil
}

func (ts tokens) split(word string) []tokens {
	var parts []tokens
	for len(ts) > 0 {
		var part tokens
		part, ts = ts.cut(word)
		parts = append(parts, part)
	}
	return parts
}

func (ts tokens) has(phrase string) bool {
	return strings.Contains(" "+strings.Join(ts, " ")+" ", " "+phrase+" ")
}

// A Statement is the judgement of some SQL.
type Statement struct {
	Safety model.Safety
	// Summary names it: "INSERT INTO notes".
	Summary string
	// IDArg is the position among the arguments of the id that an INSERT
	// supplies. It is -1 if there is none, and [AnyArg] if it is
	// not known which one it is. Such an INSERT is safe if the id stays the same.
	IDArg int
}

// AnyArg stands in [Statement.IDArg] for an id whose position is not known.
const AnyArg = 1 << 16

// OfSQL judges one or more statements.
func OfSQL(text string) Statement {
	worst := Statement{Summary: "the statement", IDArg: -1}
	for i, ts := range tokenize(text).split(";") {
		if s := ofStatement(ts); len(ts) > 0 && (i == 0 || s.Safety == model.Unsafe || worst.Safety == model.Read) {
			worst = s
		}
	}
	return worst
}

func ofStatement(ts tokens) Statement {
	if len(ts) == 0 {
		return Statement{IDArg: -1}
	}
	s := Statement{Summary: strings.ToUpper(ts[0]), IDArg: -1}
	switch ts[0] {
	case "with":
		for i, t := range ts {
			if (t == "insert" || t == "update" || t == "delete") && ts[i-1] != "for" {
				return ofStatement(ts[i:])
			}
		}
		s.Safety, s.Summary = model.Read, "SELECT"
	case "select", "show", "explain", "values":
		if s.Safety = model.Read; len(ts) > 2 && ts[2] == "(" && !ts.has("from") && ts[1] != "exists" {
			s.Safety = model.Unresolved // a function may do anything
		}
	case "insert":
		return ofInsert(ts)
	case "update":
		target, rest := ts[1:].cut("set")
		s.Summary += " " + strings.Join(target[:min(1, len(target))], "")
		if s.Safety = model.Safe; ts.has(flow.Hole) && !ts.has("set") {
			s.Safety = model.Unresolved
		} else if column := accumulates(rest); column != "" {
			s.Safety, s.Summary = model.Unsafe, s.Summary+", which changes "+column+" by its own value,"
		}
	case "delete":
		if s.Safety = model.Safe; ts.has("limit 1") {
			s.Safety = model.Unsafe
		}
	case "replace", "truncate", "create", "drop", "alter", "set", "refresh", "vacuum", "analyze", "lock", "pragma":
		s.Safety = model.Safe
	case "notify", "copy", "load":
		s.Safety = model.Unsafe
	case flow.Hole:
		s.Summary = "the statement"
	}
	return s
}

func ofInsert(ts tokens) Statement {
	s := Statement{Safety: model.Unsafe, Summary: "INSERT", IDArg: -1}
	_, rest := ts.cut("into")
	if len(rest) == 0 {
		return s
	}
	s.Summary += " INTO " + rest[0]
	generated := ts.has("gen_random_uuid (") || ts.has("uuid (") || ts.has("uuid_generate_v4 (")
	_, conflict := rest.cut("conflict", "duplicate")
	_, update := conflict.cut("update")
	if len(update) > 0 && update[0] == "set" {
		update = update[1:]
	}
	column := accumulates(update)
	switch {
	case column != "":
		s.Summary += ", which adds to " + column + " on conflict,"
	case generated && (len(conflict) == 0 || conflict.has("( id )")):
	case len(conflict) > 0, ts.has("insert ignore"), ts.has("insert or"), ts.has("not exists"):
		s.Safety = model.Safe
	case ts[len(ts)-1] == flow.Hole:
		s.Safety = model.Unresolved // the rest may be a conflict clause
	case len(rest) > 1 && rest[1] == "(":
		s.IDArg = idArg(rest)
	default:
		s.Safety = model.Unresolved // every column is supplied, the id too
	}
	return s
}

// idArg finds the id among the columns of "table ( columns ) values ( values )".
func idArg(ts tokens) int {
	end := slices.Index(ts, ")")
	if end < 0 {
		return -1
	}
	table := strings.TrimSuffix(ts[0][strings.LastIndexByte(ts[0], '.')+1:], "s")
	position := slices.IndexFunc(ts[2:end].split(","), func(column tokens) bool {
		name := strings.Join(column, "")
		return slices.Contains([]string{"id", "uuid", "guid", "key", table + "_id", "request_id", "event_id", "message_id", flow.Hole}, name) ||
			strings.Contains(name, "idempoten") || strings.Contains(name, "dedup")
	})
	_, values := ts.cut("values")
	if position < 0 {
		return -1
	}
	if len(values) > 0 {
		row := values[1:].split(",")
		if position < len(row) && row[position].has("default") {
			return -1
		}
		if position < len(row) && !slices.ContainsFunc(row[:position+1], func(v tokens) bool { return len(v) == 0 || v[0] != "?" && v[0][0] != '$' }) {
			return position
		}
	}
	return AnyArg
}

// accumulates returns a column that "assignments [where condition]" computes
// from itself, unless the update falsifies its own condition.
func accumulates(ts tokens) string {
	ts, _ = ts.cut("returning")
	assignments, condition := ts.cut("where")
	assignments, _ = assignments.cut("from")
	var growing string
	for _, assignment := range assignments.split(",") {
		target, value := assignment.cut("=")
		if len(target) != 1 {
			continue
		}
		column := unqualified(target[0])
		grows := Accumulates(column, strings.Join(value, " "))
		if falsifies(column, value, grows, condition) {
			return ""
		}
		if grows && growing == "" {
			growing = column
		}
	}
	return growing
}

func unqualified(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// Accumulates reports whether setting column to expression twice differs from setting it once.
func Accumulates(column, expression string) bool {
	ts := tokenize(expression)
	reads := false
	for i, t := range ts {
		incoming := strings.HasPrefix(t, "excluded.") || strings.HasPrefix(t, "new.") || i > 1 && ts[i-2] == "values"
		reads = reads || unqualified(t) == strings.ToLower(column) && !incoming
	}
	if !reads || ts.has("jsonb") {
		return false
	}
	return slices.ContainsFunc(ts, func(t string) bool {
		return slices.Contains([]string{"+", "-", "*", "/", "||", "concat", "array_append", "list_append"}, t)
	}) || ts[0] == "not"
}

// falsifies reports whether an assignment makes a term of the condition false.
// A range test is no guard, and neither is a term beside an OR.
func falsifies(column string, value tokens, grows bool, condition tokens) bool {
	if _, other := condition.cut("or"); other != nil {
		return false
	}
	return slices.ContainsFunc(condition.split("and"), func(term tokens) bool {
		switch {
		case len(term) == 2 && term[0] == "not":
			return unqualified(term[1]) == column
		case len(term) < 3 || unqualified(term[0]) != column:
			return false
		case term[1] == "=", term[1] == "in":
			return !slices.Equal(term[2:], value) || value.has("?")
		}
		return !grows && (term.has("is null") || term.has("is distinct") || slices.Equal(term[2:], value) && slices.Contains([]string{"<>", "!=", "<", ">"}, term[1]))
	})
}

// OfDynamoUpdate judges an update expression. ADD is safe on a set, so it
// counts only if addsNumber says that a value is a number.
func OfDynamoUpdate(expression string, addsNumber bool) model.Safety {
	ts := tokenize(expression)
	if ts.has(flow.Hole) || len(ts) == 0 {
		return model.Unresolved
	}
	_, set := ts.cut("set")
	set, _ = set.cut("add", "remove", "delete")
	if accumulates(set) != "" || ts.has("add") && addsNumber {
		return model.Unsafe
	}
	return model.Safe
}
