package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A dial's timeout bounds only the connect. A connection that is dialled,
// written to and then read once is a call, which waits for ever unless the
// connection is given a deadline or is closed from the side. One that is kept,
// or read in a loop, is a stream.

const written = "·written"

// newSocket returns the connection that a dial makes.
func (m *machine) newSocket(at *model.Place, marks flow.Marks) *flow.Value {
	socket := m.unknown(marks)
	if m.recording() && !m.replaying {
		socket.Entity = &origin{at: at, born: m.tick()}
	}
	return socket
}

// socketOf returns the origin of a connection that was dialled in sight, or nil.
func socketOf(v *flow.Value) *origin {
	if o, ok := v.Entity.(*origin); ok && v.Kind == flow.Unknown {
		return o
	}
	return nil
}

// touchSocket is told of each call out of sight, and of each that reads a stream.
func (m *machine) touchSocket(c *call, habits catalog.Habit, covered bool) {
	if !m.recording() {
		return
	}
	for _, arg := range c.args {
		for _, socket := range m.sources(arg) {
			o := socketOf(socket)
			if o == nil {
				continue
			}
			switch name := c.sig.Name; {
			case c.sig.Package == "net/smtp" && !o.escaped && m.goroutine == nil: // it reads the server's greeting
				m.readSocket(c, o)
			case !covered, name == "Copy" && isRelay(c), catalog.Matches(catalog.SocketKeeping, name), name == "Close" && m.isOnTheSide():
				o.escaped = true
			case habits&catalog.Absorbs != 0 && (name != "Copy" || arg == c.args[0]):
				m.mem = m.mem.Set(flow.Mix(socket.ID, flow.Hash(written)), flow.True, nil)
			case catalog.Matches(catalog.SocketReading, name) && !o.escaped && m.loop < o.born && m.goroutine == nil && c.at.Under(dialler(o.at).Caller) &&
				m.mem.Get(flow.Mix(socket.ID, flow.Hash(written))) != nil:
				m.readSocket(c, o)
			}
		}
	}
}

// isRelay reports whether a copy goes from one connection to another.
func isRelay(c *call) bool {
	at := c.at.PastForwarders()
	return c.in != nil && !slices.ContainsFunc(at.Instr().Args, func(arg int32) bool {
		in := &at.Func.Instrs[max(arg, 0)]
		return len(in.Args) == 0 || packageOf(at.Func.Instrs[max(in.Args[0], 0)].Type.Name) != "net"
	})
}

// dialler returns the place of a dial, or of the call of a short helper that only makes it.
func dialler(at *model.Place) *model.Place {
	for at.Caller != nil && isShort(at.Func) && slices.ContainsFunc(at.Func.Sig.Results, func(t sketch.Type) bool { return t.Name == catalog.NetConn }) {
		at = at.Caller
	}
	return at
}

func (m *machine) readSocket(c *call, o *origin) {
	outer := m.sending
	m.sending = &sending{at: c.at, built: o.at, client: &model.Client{Name: "the connection from " + o.at.Instr().Key, Built: o.at}}
	m.record(&effect{At: c.at, Sent: c.at, Protocol: catalog.Socket, Effect: c.spelling(), Safety: model.Read, Lingers: lingers(c.at, 0)}, job{call: c})
	m.sending = outer
}
