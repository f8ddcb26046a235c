package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
)

// judge sets the safety of an effect other than an HTTP request.
func (m *machine) judge(e *effect, u *use, statement *flow.Value) {
	judge := u.entry.Send.Judge
	switch judge {
	case catalog.ByCommand:
		command, _ := append(m.flatten(statement), flow.Nil)[0].Exact()
		judge, e.Lingers = catalog.JudgeCommand(command)
	case catalog.ByScript:
		script, _ := statement.Exact()
		judge = catalog.JudgeScript(script)
	}
	switch judge {
	case catalog.Reads:
		e.Safety = model.Read
	case catalog.Safe, catalog.Clears:
		e.Safety, e.clears = model.Safe, judge == catalog.Clears
	case catalog.Unsafe:
		e.Safety = model.Unsafe
	case catalog.ByMethodName:
		name := u.sig.Name
		if !statement.IsZero() {
			name, _ = m.textOf(statement)
		}
		if e.Safety = safety.OfMethodName(name); e.Safety != model.Read && m.settingsOf(u.args[0], nil).isOn(catalog.Idempotent) {
			e.Safety = model.Safe
		}
	case catalog.BySQL:
		m.judgeSQL(e, u, statement)
	case catalog.ByRowID, catalog.ByDocumentID:
		m.judgeInsert(e, u, statement, judge == catalog.ByDocumentID)
	case catalog.ByColumns:
		e.Safety = unsafeIf(m.accumulates(statement) && !m.spendsCondition(u, statement))
	case catalog.ByOperators:
		e.Safety = unsafeIf(e.Payload.Has(safety.Increment) && !m.isGuarded(u))
	case catalog.ByDynamoUpdate:
		e.Safety = m.judgeDynamo(e, statement, 0)
	case catalog.ByEntryID:
		id := m.slot(statement, "ID")
		if text, exact := id.Exact(); exact && m.slot(statement, "ProducerID").IsZero() {
			e.Safety = unsafeIf(text == "" || text == "*")
		}
	case catalog.ByObjectName:
		meta := m.slot(statement, "ObjectMeta")
		e.Safety = unsafeIf(m.field(meta, "Name", nil).IsZero() && !m.field(meta, "GenerateName", nil).IsZero())
	}
}

func unsafeIf(unsafe bool) model.Safety {
	if unsafe {
		return model.Unsafe
	}
	return model.Safe
}

func (m *machine) judgeSQL(e *effect, u *use, statement *flow.Value) {
	for i, alt := range statement.Present() {
		text, _ := m.textOf(alt)
		judged := m.statement(text)
		if i > 0 && judged.Safety >= e.Safety {
			continue
		}
		if e.text, e.Safety = text, judged.Safety; text != flow.Hole {
			e.Effect = judged.Summary
		}
		e.store, e.clears = flow.Hash(judged.Table), judged.Clears
		e.once = judged.Claims && catalog.Matches(catalog.OneRow, u.sig.Name) // no row is an error
		for _, key := range e.keys {
			if judged.Keyless {
				key.Strength = catalog.MaybeKey
			}
		}
		if from, ok := alt.Entity.(*model.Frame); ok {
			e.Chooser = from
		}
		if args := m.elements(u.args[len(u.args)-1]); judged.IDArg >= 0 {
			id := m.unknown(m.scan(u.args[1:]...))
			if judged.IDArg < len(args) && u.sig.Variadic {
				id = args[judged.IDArg]
				if isGenerated(id) {
					e.Safety = model.Unsafe // a new id meets no conflict
				}
			}
			if e.Safety == model.Unsafe {
				e.keys = append(e.keys, m.newKey("id", catalog.Precondition, id))
			}
		}
	}
}

func (m *machine) statement(text string) safety.Statement {
	s, ok := m.statements[text]
	if !ok {
		s = safety.OfSQL(text)
		m.statements[text] = s
	}
	return s
}

// judgeInsert judges an insert of rows or documents, which is safe if their ids are fixed.
func (m *machine) judgeInsert(e *effect, u *use, rows *flow.Value, document bool) {
	e.Safety = model.Unsafe
	if clauses := m.flatten(m.slot(u.args[0], catalog.Params)); !document && slices.ContainsFunc(clauses, m.upserts) {
		e.Safety = unsafeIf(m.accumulates(m.newList(clauses...)))
		return
	}
	values := slices.DeleteFunc(m.flatten(rows), func(v *flow.Value) bool { return v.Kind == flow.Special || v.Kind == flow.Number })
	if len(values) == 0 {
		return
	}
	row := m.load(values[0])
	typ := cmp.Or(row.Type, values[0].Type, rows.Type)
	id := idOf(row, document)
	for _, embed := range m.prog.Lookup(typ).Embeds {
		id = cmp.Or(id, idOf(m.field(row, embed.Name, nil), document))
	}
	hook, _ := m.method(values[0].Typed(typ), catalog.InsertHook, 0)
	for _, element := range values { // a document may be a list of keys and values
		if name, _ := m.slot(element, "Key").Exact(); name == "_id" {
			id = m.slot(element, "Value")
		}
	}
	_, bottom := row.Slot("")
	switch hidden := bottom != nil && bottom.Kind != flow.Zero; {
	case id != nil && !id.IsZero():
		e.keys = append(e.keys, m.newKey("id", catalog.Precondition, id))
	case hidden && typ == "", hidden && document && (catalog.Covers(packageOf(typ)) || m.prog.Lookup(typ).HasID), hidden && u.sig.Name == "Save",
		hook != nil && hook.Generates, m.prog.Lookup(typ).HasUnique && e.Payload.Born < max(m.loop, m.retrying, 1):
		e.Safety = model.Unresolved
	}
}

// idOf returns the id that a row or a document is given, or nil.
func idOf(row *flow.Value, document bool) (id *flow.Value) {
	for _, name := range []string{"_id", "ID", "Id", "UUID"} {
		if slot, _ := row.Slot(name); slot != nil && (name == "_id" || !document) {
			id = slot
		}
	}
	return id
}

func (m *machine) upserts(clause *flow.Value) bool {
	t := catalog.FindType(m.typeOf(clause))
	return t != nil && t.Upserts
}

// accumulates reports whether any of the values sets a column to an expression that reads it.
func (m *machine) accumulates(v *flow.Value) bool {
	var search func(column string, v *flow.Value, depth int) bool
	search = func(column string, v *flow.Value, depth int) bool {
		content := m.load(v)
		if expression, _ := content.Slot(catalog.Body); expression != nil {
			text, _ := m.textOf(expression)
			return safety.Accumulates(cmp.Or(column, strings.TrimSpace(strings.FieldsFunc(text+" x", func(r rune) bool { return strings.ContainsRune(" +-*", r) })[0])), text)
		}
		previous := ""
		return depth < maxScanDepth && slices.ContainsFunc(content.Parts, func(p flow.Part) bool {
			name := previous
			if previous, _ = p.Value.Exact(); name == "" && strings.Trim(p.Name, "0123456789") != "" && !catalog.IsSetting(p.Name) {
				name = p.Name
			}
			return search(name, p.Value, depth+1)
		})
	}
	return search("", v, 0)
}

// spendsCondition reports whether an ORM's update sets a column that its condition tests, as an optimistic lock does.
func (m *machine) spendsCondition(u *use, statement *flow.Value) bool {
	var columns []string
	for _, v := range m.flatten(statement) {
		columns = append(columns, v.Text)
		for _, p := range m.load(v).Parts {
			columns = append(columns, p.Name)
		}
	}
	return slices.ContainsFunc(m.flatten(m.slot(u.args[0], catalog.Params)), func(condition *flow.Value) bool {
		return slices.ContainsFunc(columns, func(column string) bool {
			// A condition that is a map or a struct tests each of its entries for equality.
			isColumn := func(p flow.Part) bool {
				return !catalog.IsSetting(p.Name) && catalog.Fold(p.Name) == catalog.Fold(column)
			}
			return safety.Pins(condition.Text, column) || slices.ContainsFunc(m.load(condition).Parts, isColumn)
		})
	})
}

// isGuarded reports whether a MongoDB update's filter says that it has not been applied yet.
func (m *machine) isGuarded(u *use) bool {
	args, _ := u.params()
	return len(args) > 1 && m.scan(args[1]).Has(safety.Guard)
}

// judgeDynamo judges the update expressions anywhere in a DynamoDB input.
func (m *machine) judgeDynamo(e *effect, input *flow.Value, depth int) model.Safety {
	content := m.load(input)
	if expression, _ := content.Slot("UpdateExpression"); expression != nil {
		if from, ok := m.load(expression).Entity.(*model.Frame); ok {
			e.Chooser = from
		}
		text, _ := m.textOf(m.load(expression))
		number := slices.ContainsFunc(m.slot(content, "ExpressionAttributeValues").Present(), func(values *flow.Value) bool {
			return slices.ContainsFunc(m.load(values).Parts, func(p flow.Part) bool {
				return strings.HasSuffix(p.Value.Type, "MemberN") && strings.Contains(text, p.Name)
			})
		})
		condition := ""
		if given := m.field(content, "ConditionExpression", nil); !given.IsZero() {
			condition, _ = m.textOf(m.load(given))
		}
		return safety.OfDynamoUpdate(text, condition, number)
	}
	worst := model.Safe
	if _, bottom := content.Slot(""); bottom != nil && bottom.Kind == flow.Unknown && depth <= 1 {
		worst = model.Unresolved
	}
	for _, p := range content.Parts {
		if depth < maxScanDepth && (p.Name == "TransactItems" || p.Name == "Update" || strings.Trim(p.Name, "0123456789") == "") {
			if judged := m.judgeDynamo(e, p.Value, depth+1); judged == model.Unsafe || worst == model.Safe {
				worst = judged
			}
		}
	}
	return worst
}
