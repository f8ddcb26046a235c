package lower

import (
	"slices"

	"honnef.co/go/tools/go/ir"
)

// A layout orders blocks so that every edge leads forward or to the head of a
// loop, and the blocks of each loop stand together.
type layout struct {
	blocks []*ir.BasicBlock
	// loopEnd maps the head of a loop to the position after its last block.
	loopEnd map[*ir.BasicBlock]int
}

func layOut(fn *ir.Function) *layout {
	l := &layout{loopEnd: map[*ir.BasicBlock]int{}}
	all := map[*ir.BasicBlock]bool{}
	for _, b := range fn.Blocks {
		all[b] = true
	}
	l.place(fn.Blocks[:1], all)
	return l
}

// place lays out the blocks of region that entries reach.
func (l *layout) place(entries []*ir.BasicBlock, region map[*ir.BasicBlock]bool) {
	for _, component := range slices.Backward(components(entries, region)) {
		head := component[0]
		l.blocks = append(l.blocks, head)
		if len(component) == 1 && !slices.Contains(head.Succs, head) {
			continue
		}
		body := make(map[*ir.BasicBlock]bool, len(component))
		for _, b := range component[1:] {
			body[b] = true
		}
		l.place(head.Succs, body)
		l.loopEnd[head] = len(l.blocks)
	}
}

// components returns the strongly connected components of region, last first,
// each starting with the block by which it was entered (Tarjan's algorithm).
func components(entries []*ir.BasicBlock, region map[*ir.BasicBlock]bool) [][]*ir.BasicBlock {
	var (
		found [][]*ir.BasicBlock
		stack []*ir.BasicBlock
		depth = make(map[*ir.BasicBlock]int, len(region))
		visit func(*ir.BasicBlock) int
	)
	done := len(region) + 1
	visit = func(b *ir.BasicBlock) int {
		if !region[b] {
			return done
		}
		if d, seen := depth[b]; seen {
			return d
		}
		own := len(stack)
		stack, depth[b] = append(stack, b), own
		low := own
		for _, next := range slices.Backward(b.Succs) {
			low = min(low, visit(next))
		}
		if low < own {
			return low
		}
		found = append(found, slices.Clone(stack[own:]))
		for _, member := range stack[own:] {
			depth[member] = done
		}
		stack = stack[:own]
		return done
	}
	for _, b := range slices.Backward(entries) {
		visit(b)
	}
	return found
}
