package lower

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"honnef.co/go/tools/go/ir"

	"github.com/resilvet/resilvet/passes/sketch"
)

// A builder sketches one function.
type builder struct {
	*lowerer
	fn    *Func
	index map[ir.Value]int32
	// selfAssigns holds the x * 2 of each x = x * 2. It is filled on first use.
	selfAssigns map[ast.Node]bool
}

func (b *builder) build(fn *ir.Function) {
	for _, p := range fn.Params {
		b.index[p] = b.add(sketch.Instr{Op: sketch.Param, Name: p.Name(), Type: b.typeOf(p.Type())}, p.Source())
	}
	for _, v := range fn.FreeVars {
		b.index[v] = b.add(sketch.Instr{Op: sketch.Param, Name: v.Name(), Type: b.typeOf(v.Type())}, nil)
	}
	order := layOut(fn)
	position := make(map[*ir.BasicBlock]int32, len(order.blocks))
	operands := make([]*ir.Value, 0, 16)
	size := len(b.fn.Instrs)
	for _, block := range order.blocks {
		size += len(block.Instrs) * 4 / 3 // with the constants
	}
	b.fn.Instrs, b.fn.Nodes = slices.Grow(b.fn.Instrs, size), make([]ast.Node, len(b.fn.Nodes), size)
	for i, block := range order.blocks {
		position[block] = int32(i)
		for _, instr := range block.Instrs {
			b.constants(instr, instr.Operands(operands[:0]))
		}
	}
	positions := func(blocks []*ir.BasicBlock) (list []int32) {
		for _, block := range blocks {
			p, reachable := position[block]
			if !reachable {
				p = -1
			}
			list = append(list, p)
		}
		return list
	}

	var phis []*ir.Phi
	for _, block := range order.blocks {
		start := len(b.fn.Instrs)
		for _, instr := range block.Instrs {
			if phi, ok := instr.(*ir.Phi); ok {
				phis = append(phis, phi)
			}
			b.instruction(instr)
		}
		b.fn.Blocks = append(b.fn.Blocks, sketch.Block{
			Start: int32(start), End: int32(len(b.fn.Instrs)),
			Preds: positions(block.Preds), Succs: positions(block.Succs),
			LoopEnd: int32(order.loopEnd[block]),
		})
	}
	for _, phi := range phis {
		b.fn.Instrs[b.index[phi]].Args = b.values(phi.Edges...)
	}
	for head, end := range order.loopEnd {
		first, last := b.fn.Blocks[position[head]], b.fn.Blocks[end-1]
		b.fn.Nodes[first.End-1] = loopStatement(fn.Source(), head.Comment, b.fn.Nodes[first.Start:last.End], b.fn.Instrs[first.Start:last.End])
	}
	b.shareLoopVariables()
	b.describeLoops()
}

func (b *builder) add(in sketch.Instr, node ast.Node) int32 {
	if in.Type.Kind == sketch.KindInterface && strings.HasPrefix(in.Type.Name, "io.") || in.Type.Name == "mime/multipart.File" {
		in.Flags |= sketch.Stream
	}
	b.fn.Instrs = append(b.fn.Instrs, in)
	b.fn.Nodes = append(b.fn.Nodes, node)
	return int32(len(b.fn.Instrs) - 1)
}

// values returns the indexes of values, with -1 for one that is absent.
func (b *builder) values(values ...ir.Value) []int32 {
	list := make([]int32, len(values))
	for i, v := range values {
		index, ok := b.index[v]
		if !ok {
			index = -1
		}
		list[i] = index
	}
	return list
}

// shareLoopVariables gives all the rounds of "for i := 0; …; i++" one variable.
// If a closure captures i, Go copies it for each round, and it would not be seen to count.
func (b *builder) shareLoopVariables() {
	instrs, nodes := b.fn.Instrs, b.fn.Nodes
	for i, phi := range instrs {
		if phi.Op != sketch.Phi || len(phi.Args) != 2 || slices.Min(phi.Args) < 0 {
			continue
		}
		first, next := slices.Min(phi.Args), slices.Max(phi.Args)
		if instrs[first].Op == sketch.Alloc && instrs[next].Op == sketch.Alloc && int(next) > i && nodes[first] == nodes[next] {
			instrs[next] = sketch.Instr{Op: sketch.Copy, Args: []int32{int32(i)}, Type: phi.Type}
		}
	}
}

// describeLoops marks induction variables and lists what each loop leaves behind.
func (b *builder) describeLoops() {
	fn := b.fn
	if !fn.HasLoop() {
		return
	}
	lastUse := make([]int32, len(fn.Instrs))
	for _, block := range fn.Blocks {
		for i := block.Start; i < block.End; i++ {
			for _, arg := range fn.Instrs[i].Args {
				if arg >= 0 {
					lastUse[arg] = max(lastUse[arg], i)
				}
			}
		}
	}
	for h := range fn.Blocks {
		head := &fn.Blocks[h]
		if head.LoopEnd == 0 {
			continue
		}
		end := fn.Blocks[head.LoopEnd-1].End
		for i := head.Start; i < end; i++ {
			if lastUse[i] >= end {
				head.LiveOut = append(head.LiveOut, i)
			}
		}
		for i := head.Start; fn.Instrs[i].Op == sketch.Phi; i++ {
			if b.alwaysSteps(head, int32(h), i) {
				fn.Instrs[i].Flags |= sketch.Induction
			}
		}
	}
}

func (b *builder) alwaysSteps(head *sketch.Block, position, phi int32) bool {
	for edge, pred := range head.Preds {
		if arg := b.fn.Instrs[phi].Args[edge]; pred >= position {
			if arg < 0 || b.fn.Instrs[arg].Op != sketch.Binary || b.fn.Instrs[arg].Args[0] != phi {
				return false
			}
		}
	}
	return true
}

// loopStatement returns the innermost loop, or the statement with the given
// label, that holds a loop's calls. The instruction that ends its head stands for it.
func loopStatement(fn ast.Node, label string, nodes []ast.Node, instrs []sketch.Instr) (loop ast.Node) {
	var from, to token.Pos
	for i, node := range nodes {
		if node != nil && instrs[i].Sig != nil && node.Pos().IsValid() {
			from, to = min(cmp.Or(from, node.Pos()), node.Pos()), max(to, node.Pos())
		}
	}
	if fn == nil || !from.IsValid() {
		return nil
	}
	for node := range ast.Preorder(fn) {
		switch node := node.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			if node.Pos() <= from && to < node.End() {
				loop = node
			}
		case *ast.LabeledStmt:
			if node.Label.Name == label {
				loop = node
			}
		}
	}
	return loop
}
