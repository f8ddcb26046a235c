package trace

import (
	"io"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A stream is anything that is used up by being read: a reader, a buffer or a
// file. Trials keep, in a cell beside each, the round in which that happened.

// streaming is the Text of an unknown value that is known to be a stream.
const streaming = "stream"

func (m *machine) newStream(u *use) *flow.Value {
	content := m.newRecord(u.sig.Results[0].Name, u.at).WithSlot(absorbed, m.unknown(m.scan(u.args...)))
	if len(u.args) > 0 && (u.args[0].Kind == flow.Text || u.args[0].Kind == flow.Zero) {
		content = content.WithSlot(absorbed, u.args[0])
	}
	stream := m.newObject(content)
	if len(u.sig.Results) == 2 && !u.sig.Fails() {
		return flow.NewTuple(stream, stream) // the two ends of a pipe
	}
	return m.results(u.sig, flow.Marks{}, stream, nil)
}

// sources returns the streams that reading v would use up.
func (m *machine) sources(v *flow.Value) []*flow.Value {
	if !m.descend() {
		return nil
	}
	defer m.ascend()
	var all []*flow.Value
	for _, alt := range v.Present() {
		if alt.Kind == flow.Unknown && alt.Base != nil && alt.Base.Kind != flow.Zero {
			all = append(all, m.sources(alt.Base)...)
		} else if inner := m.wrappedStream(alt); inner != nil {
			all = append(all, m.sources(inner)...)
		} else {
			all = append(all, alt)
		}
	}
	return all
}

// wrappedStream returns the stream inside a reader of the user's own, or nil.
func (m *machine) wrappedStream(v *flow.Value) *flow.Value {
	if v.Kind != flow.Pointer && v.Kind != flow.Record || v.Type == "" || catalog.Covers(packageOf(v.Type)) {
		return nil
	}
	reads, known := m.readers[v.Type]
	if !known {
		fn, _ := m.method(v, "Read", 0)
		reads, m.readers[v.Type] = fn != nil, fn != nil
	}
	if !reads {
		return nil
	}
	for _, p := range m.load(v).Parts {
		if inner := p.Value; inner.ID != v.ID && originOf(m.load(inner)).born < originOf(m.load(v)).born && (m.isStream(inner) || m.wrappedStream(inner) != nil) {
			return inner
		}
	}
	return nil
}

// isInRead reports whether a place is in the Read of an io.Reader, which waits for as long as there is nothing to read.
func isInRead(at *model.Place) bool {
	sig := at.Func.Sig
	return sig.Name == "Read" && sig.Recv != "" && len(sig.Params) == 2 && sig.Params[1].Type.Kind == sketch.KindSlice && len(sig.Results) == 2
}

// mayReadAt reports whether a reader is none that only passes on what it reads from another.
func (m *machine) mayReadAt(v *flow.Value) bool {
	return (v.Kind != flow.Unknown || v.Base == nil) && catalog.ReadsAt(m.typeOf(v))
}

func position(stream *flow.Value) uint64 { return flow.Mix(stream.ID, 9) }

// isUsedUp reports whether a trial has read a stream, which whoever is given it may rewind.
func (m *machine) isUsedUp(v *flow.Value) bool {
	return m.trial != nil && m.mem.Get(position(v)) != nil
}

// sought is the cell that is set once a trial has rewound any stream.
var sought = flow.Hash("sought")

// isWrapper reports whether a stream may read from another one, in a field that is out of sight.
func isWrapper(stream *flow.Value) bool {
	return stream.Type == catalog.LimitedReader || stream.Type != "" && !catalog.IsStream(stream.Type)
}

// seek runs a call that is named for rewinding a stream.
func (m *machine) seek(v *flow.Value) {
	if m.rewind(v); m.trial != nil {
		m.mem = m.mem.Set(sought, flow.True, nil)
	}
}

// onlyTells reports whether the arguments are those of Seek(0, io.SeekCurrent), which moves nothing.
func onlyTells(args []*flow.Value) bool {
	return len(args) == 2 && args[0].IsZero() && args[1].Kind == flow.Number && args[1].Num == io.SeekCurrent
}

// consume reads v to its end, and reports whether an earlier round had done so.
func (m *machine) consume(v *flow.Value) (spent bool) {
	if m.trial == nil {
		return false
	}
	streams, round := m.sources(v), float64(len(m.trial.rounds))
	m.countRead(v)
	spent = len(streams) > 0 && !m.trial.rewinds && !slices.ContainsFunc(streams, func(s *flow.Value) bool {
		when := m.mem.Get(position(s))
		isNil, _ := m.truth(m.equal(s, flow.Nil))
		return isNil || when == nil || when.Kind != flow.Number || when.Num == 0 || when.Num == round || isWrapper(s) && m.mem.Get(sought) != nil
	})
	for _, s := range streams {
		if m.isStream(s) && !spent {
			m.mem = m.mem.Set(position(s), flow.Num(round), flow.Nil)
		}
	}
	return spent
}

// countRead is told of a stream that is read. How far a reader of the user's own has got then depends on the failure.
func (m *machine) countRead(v *flow.Value) {
	if v.Kind != flow.Pointer || m.wrappedStream(v) == nil {
		return
	}
	read, _ := m.method(v, "Read", 0)
	if read == nil {
		return // it only embeds a reader
	}
	for _, in := range read.Instrs {
		if in.Op == sketch.FieldAddr && in.Args[0] == 0 && (in.Type.Kind == sketch.KindInt || in.Type.Kind == sketch.KindBool) {
			m.setSlot(v, in.Name, m.unknown(judged))
		}
	}
}

// sentBy marks a stream that a recorded call has used up, on the path with that guard.
type sentBy struct {
	call  *model.Call
	guard *flow.Guard
	time  flow.Time
}

func (sentBy) Entity() {}

// spend notes that a recorded call uses up a body, and whether it does so as a second try.
func (m *machine) spend(c *model.Call, body *flow.Value) {
	if body != nil {
		m.streamed = m.now
	}
	if !c.Streams || m.replaying {
		return
	}
	streams := m.sources(body)
	if len(streams) != 1 {
		return // it may have been restored
	}
	if earlier := m.mem.Get(position(streams[0])); earlier != nil {
		first, ok := earlier.Entity.(sentBy)
		if ok && first.call.Effect == c.Effect && m.guard.Since(first.guard).Answered >= first.time {
			c.Spent = &model.Spent{At: c.Sent, Made: m.madeAt(body), By: first.call}
		}
	}
	m.hasSpent, m.mem = true, m.mem.Set(position(streams[0]), m.special(sentBy{c, m.guard, m.now}, flow.Marks{}), nil)
}

// usesUp reports whether a call that may fail is given content that it can only read, and not a source to read on from.
func usesUp(c *call, i int) bool {
	if !c.sig.Fails() || i >= len(c.sig.Params) {
		return false
	}
	param := c.sig.Params[i]
	return isStream(param) && param.Type.Name != catalog.Writer && !catalog.Matches(catalog.Sources, param.Name)
}

// isStream reports whether v is a reader, as opposed to bytes that can be sent again.
func (m *machine) isStream(v *flow.Value) bool {
	if v.Kind == flow.Unknown {
		return !v.Has(flow.Answer) && (v.Text == streaming && !catalog.Matches(catalog.Inexhaustible, v.Type) || catalog.IsStream(v.Type))
	}
	content, _ := m.load(v).Slot(absorbed)
	return catalog.IsStream(m.typeOf(v)) && (content == nil || !content.IsZero())
}

func (m *machine) rewind(v *flow.Value) {
	if m.trial == nil && !m.hasSpent || !m.descend() {
		return
	}
	defer m.ascend()
	for _, s := range m.sources(v) {
		if m.mem.Get(position(s)) != nil {
			m.mem = m.mem.Set(position(s), flow.Nil, flow.Nil)
		}
		if body, _ := m.load(s).Slot(catalog.Body); body != nil && body.ID != v.ID && (m.trial == nil || isOld(s, m.trial.start) || m.trial.policy.Form == model.Wrapper) {
			m.rewind(body) // whoever is given a used request may restore its body
		}
	}
}

// readOut uses a stream up, and returns the mark for what is read if an earlier round had done so.
func (m *machine) readOut(at *model.Place, stream *flow.Value) flow.Marks {
	if m.streamed = m.now; !m.consume(stream) {
		return flow.Marks{}
	}
	m.trial.reread = &model.Spent{At: at, Made: m.madeAt(stream)}
	return flow.Marks{Bits: flow.Reread}
}

// drain runs a call that reads a stream, into its result or into another argument.
func (m *machine) drain(u *use, stream *flow.Value) *flow.Value {
	m.touchSocket(u.call, catalog.HabitsOf(u.sig.Name), true)
	m.escape(m.newList(u.args...)) // their methods are called
	if u.sig.Recv != "" && stream == u.args[0] && stream.Kind == flow.Unknown {
		stream = stream.Typed(u.sig.Params[0].Type.Name)
	}
	marks := m.scan(stream).Plus(flow.Marks{Bits: flow.Input})
	if marks = marks.Plus(m.readOut(u.at, stream)); m.trial == nil && isOld(stream, m.loop) {
		marks.Bits |= flow.Volatile
	}
	for i, arg := range u.args {
		switch kind := u.sig.Params[i].Type.Kind; {
		case arg.ID == stream.ID:
		case kind == sketch.KindSlice:
			for target := arg; target != nil; target = target.Base {
				m.fill(target, marks)
			}
		case !kind.Scalar():
			m.absorb(arg, marks)
		}
	}
	var content *flow.Value
	if u.sig.Results[0].Kind == sketch.KindSlice {
		content = m.unknown(marks)
		content.Entity = present{}
		delete(m.answered, marks.Answered) // a reply that is read to its end is no feed
	}
	return m.results(u.sig, marks, content, nil)
}

// noteFeed is told of each decoding of a reply. One that is decoded again and
// again, until that fails, is a feed that waits by design.
func (m *machine) noteFeed(at *model.Place, answered flow.Time) {
	c, f := m.answered[answered], m.frame
	if c != nil && len(f.loops) == 0 && f.caller != nil && f.caller.Frame == f.Caller.Frame {
		at, f = f.Caller, f.caller // a helper reads each value
	}
	if c == nil || !m.recording() || answered > m.loop || len(f.loops) == 0 {
		return
	}
	head := f.loops[len(f.loops)-1].head
	c.Lingers = c.Lingers || at.Index < f.Func.Blocks[head].End || isUnconditional(f.Func, head)
}

func (m *machine) madeAt(v *flow.Value) *model.Place {
	for _, s := range m.sources(v) {
		return originOf(m.load(s)).at
	}
	return nil
}

// asStream takes an unknown value for a stream.
func asStream(v *flow.Value) *flow.Value {
	if v.Kind == flow.Unknown && v.Text == "" {
		v = new(*v)
		v.Text = streaming
	}
	return v
}
