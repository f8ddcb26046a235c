package lower

import (
	"slices"

	"honnef.co/go/tools/go/ir"
)

// mendSwitches puts each switch after the evaluation of its tag. If the tag
// branches, as in
//
//	switch a || b { case true: … }
//
// ir v0.8.2 appends the switch to the block where the tag began, and leaves the
// block where it ends without a last instruction.
func mendSwitches(fn *ir.Function) {
	for _, begin := range fn.Blocks {
		cases, ok := begin.Control().(*ir.ConstantSwitch)
		if !ok || len(begin.Succs) == len(cases.Conds) {
			continue
		}
		branches := len(begin.Succs) - len(cases.Conds)
		end := begin
		for len(end.Succs) > 0 {
			end = end.Succs[0]
		}
		end.Instrs, end.Succs = append(end.Instrs, cases), slices.Clone(begin.Succs[branches:])
		begin.Instrs, begin.Succs = begin.Instrs[:len(begin.Instrs)-1], begin.Succs[:branches]
		for _, head := range end.Succs {
			head.Preds[slices.Index(head.Preds, begin)] = end
		}
	}
}
