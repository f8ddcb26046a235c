package flow

// Memory maps the identity of a pointer to what it points to. It is a
// persistent trie, so copying is free and a join costs as much as the two
// memories differ. The zero value is empty.
type Memory struct{ root *node }

const (
	fanBits = 2
	fanOut  = 1 << fanBits
)

// A node is a leaf if it has a value.
type node struct {
	kids [fanOut]*node
	id   uint64
	// initial is what the cell held before this path first wrote it. It is nil
	// if the path made the cell.
	value, initial *Value
	// shared says that some cell at or below it has an initial content.
	shared bool
}

// Get returns the content of a cell, or nil if this path never wrote it.
func (m Memory) Get(id uint64) *Value {
	for n, rest := m.root, id; n != nil; n, rest = n.kids[rest%fanOut], rest>>fanBits {
		if n.value != nil {
			if n.id == id {
				return n.value
			}
			break
		}
	}
	return nil
}

// Set returns m with a cell replaced. initial is its content on the paths that
// do not write it, or nil if it does not exist there.
func (m Memory) Set(id uint64, value, initial *Value) Memory {
	return Memory{m.root.set(&node{id: id, value: value, initial: initial, shared: initial != nil}, 0)}
}

func (n *node) set(leaf *node, shift uint) *node {
	if n == nil {
		return leaf
	}
	if n.value != nil && n.id == leaf.id {
		leaf.initial, leaf.shared = n.initial, n.shared
		return leaf
	}
	branch := &node{kids: n.children(shift)}
	i := leaf.id >> shift % fanOut
	branch.kids[i] = branch.kids[i].set(leaf, shift+fanBits)
	branch.shared = n.shared || branch.kids[i].shared
	return branch
}

// children returns the children of n, taking a leaf for a branch that holds it.
func (n *node) children(shift uint) (kids [fanOut]*node) {
	switch {
	case n == nil:
	case n.value == nil:
		kids = n.kids
	default:
		kids[n.id>>shift%fanOut] = n
	}
	return kids
}

// Join returns the memory after either of two paths.
func (m Memory) Join(other Memory, cause Marks) Memory {
	return Memory{joiner{cause: cause}.nodes(m.root, other.root, 0)}
}

// Widen is to [Widen] as [Memory.Join] is to [Join].
func (m Memory) Widen(other Memory, cause Marks) Memory {
	return Memory{joiner{cause: cause, widen: true}.nodes(m.root, other.root, 0)}
}

// Yield returns m with the content that other has for the cells that both have written.
func (m Memory) Yield(other Memory) Memory { return Memory{m.root.yield(other.root, 0)} }

func (n *node) yield(other *node, shift uint) *node {
	switch {
	case n == nil, other == nil, n == other:
		return n
	case n.value != nil:
		for ; other != nil && other.value == nil; shift += fanBits {
			other = other.kids[n.id>>shift%fanOut]
		}
		if other != nil && other.id == n.id {
			return other
		}
		return n
	}
	branch := *n
	for i, kid := range other.children(shift) {
		branch.kids[i] = n.kids[i].yield(kid, shift+fanBits)
	}
	return &branch
}

func (j joiner) nodes(a, b *node, shift uint) *node {
	if a == nil {
		a, b = b, a
	}
	switch {
	case a == b, b == nil && !a.shared:
		return a
	case a.value != nil && b == nil:
		return a.holding(j.join(a.value, a.initial))
	case a.value != nil && b.value != nil && a.id == b.id:
		return a.holding(j.join(a.value, b.value))
	}
	kids, others := a.children(shift), b.children(shift)
	for i := range kids {
		kids[i] = j.nodes(kids[i], others[i], shift+fanBits)
	}
	if a.value == nil && kids == a.kids {
		return a
	}
	return &node{kids: kids, shared: a.shared || b != nil && b.shared}
}

func (n *node) holding(value *Value) *node {
	if value == n.value {
		return n
	}
	return &node{id: n.id, value: value, initial: n.initial, shared: n.shared}
}

// Each calls f for every cell.
func (m Memory) Each(f func(id uint64, value *Value)) { m.root.each(f) }

func (n *node) each(f func(uint64, *Value)) {
	switch {
	case n == nil:
	case n.value != nil:
		f(n.id, n.value)
	default:
		for _, kid := range n.kids {
			kid.each(f)
		}
	}
}
