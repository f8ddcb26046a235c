package driver

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/passes/sketch"
)

func records(pkg string, n int) (table sketch.Table) {
	for i := range n {
		table = append(table, sketch.NewRecord(fmt.Sprintf("%s.F%04d", pkg, i), &sketch.Body{Declared: pkg}))
	}
	return table
}

func TestFactsShareTheirLargePieces(t *testing.T) {
	t.Parallel()
	p := &program{cache: cache.Open(t.TempDir())}
	models := records("shop/models", leastPiece)
	carts := slices.Concat(records("shop/carts", 3), models, records("shop/money", 2), records("shop/queries", leastPiece), records("shop/util", 1))
	orders := slices.Concat(models, records("shop/orders", 5))
	cartKeys, orderKeys := p.newPieceStore().store(carts), p.newPieceStore().store(orders)
	require.Len(t, cartKeys, 3)
	require.Len(t, orderKeys, 2)
	assert.Equal(t, cartKeys[0], orderKeys[0])

	later := p.newPieceStore()
	assert.True(t, later.has(cartKeys...))
	loaded, err := later.load(cartKeys)
	require.NoError(t, err)
	assert.Equal(t, carts.Encode(), loaded.Encode())

	missing := []cache.Key{cartKeys[0], {1}}
	assert.False(t, later.has(missing...))
	_, err = later.load(missing)
	assert.ErrorIs(t, err, errDamaged)
}
