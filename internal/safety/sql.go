package safety

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
)

// sqlToken matches a comment, a string, a name, a placeholder, a number or an
// operator. The dialect is seldom known, so it takes what they have in common.
var sqlToken = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/|'(?:[^']|'')*'|[\pL_"` + "`" + `][\pL\d_."` + "`" + `]*|[$:@#]\w+|\d+(?:\.\d+)?|\|\||[<>!]=|<>|::|\S`)

var unquote = strings.NewReplacer(`"`, "", "`", "")

type tokens []string

func tokenize(statement string) tokens {
	var all tokens
	for _, t := range sqlToken.FindAllString(strings.ToLower(statement), -1) {
		if !strings.HasPrefix(t, "--") && !strings.HasPrefix(t, "/*") {
			all = append(all, unquote.Replace(t))
		}
	}
	return all
}

// cut splits at the first of the words that stands outside parentheses. It ends
// at a parenthesis that was opened before ts.
func (ts tokens) cut(words ...string) (before, after tokens) {
	depth := 0
	for i, t := range ts {
		switch {
		case t == "(":
			depth++
		case t == ")" && depth == 0:
			return ts[:i], nil
		case t == ")":
			depth--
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
	// Table is the table that it inserts into, or Clears of some rows.
	Table  string
	Clears bool
	// Claims says that it writes, and returns a row only the first time.
	Claims bool
	// Keyless says that no one value tells its repeats apart: it only sets columns,
	// or takes several together for the identity of a row.
	Keyless bool
}

// AnyArg stands in [Statement.IDArg] for an id whose position is not known.
const AnyArg = 1 << 16

// OfSQL judges one or more statements.
func OfSQL(text string) Statement { return worstOf(tokenize(text).split(";")) }

func worstOf(statements []tokens) Statement {
	worst := Statement{Summary: "the statement", IDArg: -1}
	for i, ts := range statements {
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
	case "(":
		return ofStatement(ts[1:])
	case "with":
		writes := writesIn(ts)
		s = worstOf(append([]tokens{{"select"}}, writes...))
		// What a claim feeds has no rows to work on when it is repeated.
		if s.Safety == model.Unsafe && len(writes) > 1 && ofStatement(writes[0]).Claims {
			s.Safety = model.Unresolved
		}
	case "select", "show", "explain", "values":
		if s.Safety = model.Read; len(ts) > 2 && ts[2] == "(" && !ts.has("from") && ts[1] != "exists" {
			s.Safety = model.Unresolved // a function may do anything
		}
	case "insert":
		return ofInsert(ts)
	case "update":
		target, rest := ts[1:].cut("set")
		rest = markIncoming(rest, target)
		s.Summary += " " + strings.Join(target[:min(1, len(target))], "")
		if s.Safety = model.Safe; ts.has(flow.Hole) && !ts.has("set") {
			s.Safety = model.Unresolved
		} else if column := accumulates(rest); column != "" {
			s.Safety, s.Summary = model.Unsafe, s.Summary+", which changes "+column+" by its own value,"
		} else if _, limit := rest.cut("limit"); limit != nil && picksOne(ts) && spendsCondition(rest) {
			s.Safety = model.Unsafe // the row no longer matches, so a repeat takes another
		}
		s.Keyless = s.Safety != model.Unsafe
		s.Claims = s.Safety == model.Safe && ts.has("returning") && spendsCondition(rest)
	case "merge":
		s.Safety = model.Safe
		target, rest := ts.cut("using")
		for _, clause := range markIncoming(rest, target).split("when") {
			if _, set := clause.cut("set"); accumulates(set) != "" {
				s.Safety = model.Unsafe
			}
		}
	case "delete":
		if s.Safety = model.Safe; picksOne(ts) {
			s.Safety = model.Unsafe
		} else if _, rest := ts.cut("from"); len(rest) > 0 {
			s.Table, s.Clears, s.Claims = rest[0], true, ts.has("returning")
		}
	case "truncate":
		s.Safety = model.Safe
		if i := slices.IndexFunc(ts, func(t string) bool { return t != "truncate" && t != "table" }); i >= 0 {
			s.Table, s.Clears = ts[i], true
		}
	case "create":
		s.Safety = model.Safe
		if i := slices.Index(ts, "table"); i > 0 && i+1 < len(ts) && strings.HasPrefix(ts[i-1], "temp") {
			s.Table, s.Clears = ts[i+1], true
		}
	case "copy":
		if s.Safety = model.Unsafe; ts.has("to") {
			s.Safety = model.Read
		} else if ts.has("copy into") {
			s.Safety = model.Unresolved // a warehouse skips the files that it has loaded
		}
	case "replace", "drop", "alter", "set", "refresh", "vacuum", "analyze", "lock", "pragma":
		s.Safety = model.Safe
	case "notify", "load":
		s.Safety = model.Unsafe
	case flow.Hole:
		s.Summary = "the statement"
	}
	return s
}

// writesIn returns the statements that write in "with name as ( statement ) statement".
func writesIn(ts tokens) []tokens {
	var writes []tokens
	for i := 1; i < len(ts); i++ {
		if slices.Contains([]string{"insert", "update", "delete", "merge"}, ts[i]) && (ts[i-1] == "(" || ts[i-1] == ")") {
			statement, _ := ts[i:].cut()
			writes, i = append(writes, statement), i+len(statement)
		}
	}
	return writes
}

// markIncoming spells the columns of tables other than the target as an upsert does: u.n becomes excluded.n.
func markIncoming(ts, target tokens) tokens {
	marked := slices.Clone(ts)
	for i, t := range ts {
		table, ok := strings.CutSuffix(t, "."+unqualified(t))
		if ok && !unicode.IsDigit(rune(t[0])) && !slices.Contains(target, flow.Hole) && !slices.ContainsFunc(target, func(name string) bool { return unqualified(name) == unqualified(table) }) {
			marked[i] = "excluded." + unqualified(t)
		}
	}
	return marked
}

// picksOne reports whether a statement takes one row of several, and not the row of a given id.
func picksOne(ts tokens) bool {
	_, condition := ts.cut("where")
	return ts.has("limit 1") && !slices.ContainsFunc(condition.split("and"), func(term tokens) bool {
		return len(term) > 2 && isID(unqualified(term[0]), "") && term[1] == "=" && term[2] != "("
	})
}

func ofInsert(ts tokens) Statement {
	s := Statement{Safety: model.Unsafe, Summary: "INSERT", IDArg: -1}
	_, rest := ts.cut("into")
	if len(rest) == 0 {
		return s
	}
	s.Summary, s.Table = s.Summary+" INTO "+rest[0], rest[0]
	_, conflict := rest.cut("conflict", "duplicate")
	_, update := conflict.cut("update")
	if len(update) > 0 && update[0] == "set" {
		update = update[1:]
	}
	target, _ := conflict.cut("do", "where", "update")
	s.Claims, s.Keyless = conflict.has("do nothing") && ts.has("returning"), target.has(",")
	column := accumulates(update)
	switch {
	case column != "":
		s.Summary += ", which adds to " + column + " on conflict,"
	case len(conflict) > 2 && conflict[:3].has("( id )") && rest[1] == "(":
		// Where the database makes the id, nothing conflicts.
		if s.IDArg = idArg(rest); s.IDArg >= 0 {
			s.Safety = model.Safe
		}
	case len(conflict) > 0, ts.has("insert ignore"), ts.has("or ignore"), ts.has("or replace"), ts.has("not exists"):
		s.Safety = model.Safe
	case generates(ts), rest.has("default values"):
	case ts[len(ts)-1] == flow.Hole:
		s.Safety = model.Unresolved // the rest may be a conflict clause
	case len(rest) > 1 && rest[1] == "(":
		s.IDArg = idArg(rest)
	case len(rest) > 1 && rest[1] == "set":
		if slices.ContainsFunc(rest[2:].split(","), func(set tokens) bool { return len(set) > 0 && isID(set[0], rest[0]) }) {
			s.IDArg = AnyArg
		}
	default:
		s.Safety = model.Unresolved // every column is supplied, the id too
	}
	return s
}

// generates reports whether the database makes up a value.
func generates(ts tokens) bool {
	return slices.ContainsFunc([]string{"gen_random_uuid (", "uuid (", "uuid_generate_v4 (", "nextval ("}, ts.has)
}

// isID reports whether a column is named like the identity of a table's rows.
func isID(column, table string) bool {
	own := strings.TrimSuffix(unqualified(table), "s")
	return slices.Contains([]string{"id", "uuid", "guid", "key", own + "_id", own + "_uuid", "request_id", "event_id", "message_id", flow.Hole}, column) ||
		strings.Contains(column, "idempoten") || strings.Contains(column, "dedup")
}

// idArg finds the id among the columns of "table ( columns ) values ( values )".
func idArg(ts tokens) int {
	end := slices.Index(ts, ")")
	if end < 2 {
		return -1
	}
	position := slices.IndexFunc(ts[2:end].split(","), func(column tokens) bool { return isID(strings.Join(column, ""), ts[0]) })
	if position < 0 {
		return -1
	}
	var row []tokens
	if _, values := ts.cut("values"); len(values) > 0 {
		row = values[1:].split(",")
	}
	if position >= len(row) || len(row[position]) == 0 {
		return AnyArg
	}
	id := row[position]
	number, _ := strconv.Atoi(id[0][1:])
	switch {
	case id.has("default"), generates(id):
		return -1
	case id[0][0] == '$' && number > 0:
		return number - 1
	case !slices.ContainsFunc(row[:position+1], func(v tokens) bool { return !slices.Equal(v, tokens{"?"}) }):
		return position
	}
	return AnyArg
}

// accumulates returns a column that "assignments [where condition]" computes
// from itself, unless the update falsifies its own condition or the column counts attempts.
func accumulates(ts tokens) string {
	assignments, _ := parseUpdate(ts)
	i := slices.IndexFunc(assignments, func(a assignment) bool { return grows(a.column, a.value) && !catalog.IsRoundName(a.column) })
	if i < 0 || spendsCondition(ts) {
		return ""
	}
	return assignments[i].column
}

// spendsCondition reports whether "assignments [where condition]" falsifies its own condition.
func spendsCondition(ts tokens) bool {
	assignments, condition := parseUpdate(ts)
	return slices.ContainsFunc(assignments, func(a assignment) bool {
		return falsifies(a.column, a.value, grows(a.column, a.value), condition)
	})
}

type assignment struct {
	column string
	value  tokens
}

func parseUpdate(ts tokens) (assignments []assignment, condition tokens) {
	ts, _ = ts.cut("returning", "order", "limit")
	list, condition := ts.cut("where")
	list, _ = list.cut("from")
	for _, item := range list.split(",") {
		if target, value := item.cut("="); len(target) == 1 {
			assignments = append(assignments, assignment{unqualified(target[0]), value})
		}
	}
	return assignments, condition
}

func unqualified(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// Accumulates reports whether setting column to expression twice differs from setting it once.
func Accumulates(column, expression string) bool {
	return grows(strings.ToLower(column), tokenize(expression))
}

// Pins reports whether a condition asks for one value of a column, and so fails once that has changed.
func Pins(condition, column string) bool {
	return falsifies(strings.ToLower(column), tokens{"?"}, true, tokenize(condition))
}

// grows reports whether the column is an operand of something that accumulates.
// It is in greatest(n - 1, 0), and not in greatest(n, m - 1).
func grows(column string, ts tokens) bool {
	reads := false
	for i, t := range ts {
		incoming := strings.HasPrefix(t, "excluded.") || strings.HasPrefix(t, "new.") || i > 1 && ts[i-2] == "values"
		reads = reads || unqualified(t) == column && !incoming
	}
	if !reads || ts.has("jsonb") {
		return false
	}
	if ts[0] == "case" && ts[len(ts)-1] == "end" {
		// Only what a branch yields is stored, and not what it tests.
		return slices.ContainsFunc(ts.split("then")[1:], func(rest tokens) bool {
			value, _ := rest.cut("when")
			return slices.ContainsFunc(value.split("else"), func(branch tokens) bool { return grows(column, branch) })
		})
	}
	if before, _ := ts.cut("+", "-", "*", "/", "||", "concat", "array_append", "list_append"); len(before) < len(ts) || ts[0] == "not" {
		return true
	}
	for i := 0; i < len(ts); i++ {
		if ts[i] == "(" {
			args, _ := ts[i+1:].cut()
			incoming := i > 0 && ts[i-1] == "values"
			if !incoming && slices.ContainsFunc(args.split(","), func(arg tokens) bool { return grows(column, arg) }) {
				return true
			}
			i += len(args)
		}
	}
	return false
}

// falsifies reports whether an assignment makes a term of the condition false.
// A range test is no guard, and neither is a term beside an OR.
func falsifies(column string, value tokens, growing bool, condition tokens) bool {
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
		return !growing && (term.has("is null") || term.has("is distinct") || slices.Equal(term[2:], value) && slices.Contains([]string{"<>", "!=", "<", ">"}, term[1]))
	})
}

// OfDynamoUpdate judges an update expression under its condition, which may be empty. ADD is safe on a set, so it
// counts only if addsNumber says that a value is a number.
func OfDynamoUpdate(expression, condition string, addsNumber bool) model.Safety {
	ts := tokenize(expression)
	if ts.has(flow.Hole) || len(ts) == 0 {
		return model.Unresolved
	}
	_, set := ts.cut("set")
	set, _ = set.cut("add", "remove", "delete")
	switch counter := accumulates(set); {
	case !holdsAgain(condition, counter):
		return model.Unresolved
	case counter != "" || ts.has("add") && addsNumber:
		return model.Unsafe
	}
	return model.Safe
}

// holdsAgain reports whether a repeat may meet a DynamoDB condition too: that asks only
// whether the item is there, or whether enough of a counter is left.
func holdsAgain(condition, counter string) bool {
	for term := range strings.SplitSeq(strings.ToLower(condition), " and ") {
		name, _, isFloor := strings.Cut(term, ">=")
		asksPresence := strings.HasPrefix(strings.TrimSpace(term), "attribute_exists(") && strings.Count(term, "(") == 1
		if term != "" && !asksPresence && (!isFloor || strings.TrimSpace(name) != counter) {
			return false
		}
	}
	return true
}

// Unlocks reports whether a statement gives a named lock back.
func Unlocks(statement string) bool {
	return containsAny(strings.ToLower(statement), "advisory_unlock", "release_lock", "releaseapplock")
}
