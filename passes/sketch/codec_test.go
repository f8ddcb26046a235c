package sketch

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// fill sets every field at random, so a field that the codec forgets fails the round trip.
func fill(t *testing.T, r *rand.Rand, v reflect.Value) {
	t.Helper()
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			fill(t, r, field)
		}
	case kind == reflect.Pointer:
		if r.IntN(4) > 0 {
			v.Set(reflect.New(v.Type().Elem()))
			fill(t, r, v.Elem())
		}
	case kind == reflect.Slice:
		for i := range r.IntN(4) {
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
			fill(t, r, v.Index(i))
		}
	case kind == reflect.String:
		v.SetString([]string{"", "net/http.Client", "café\x00\xff", fmt.Sprint(r.Int())}[r.IntN(4)])
	case kind == reflect.Bool:
		v.SetBool(r.IntN(2) == 0)
	case v.CanInt():
		v.SetInt(r.Int64N(1<<r.IntN(31)) - 1)
	case v.CanUint():
		v.SetUint(r.Uint64() >> (64 - v.Type().Bits()))
	case v.CanFloat():
		v.SetFloat([]float64{0, -1, 30e9, r.NormFloat64()}[r.IntN(4)])
	default:
		t.Fatalf("cannot fill a %s", v.Type())
	}
}

func randomTable(t *testing.T, records int) Table {
	t.Helper()
	r := rand.New(rand.NewPCG(1, 2))
	var table Table
	for i := range records {
		body := new(Body)
		fill(t, r, reflect.ValueOf(body).Elem())
		table = append(table, NewRecord(fmt.Sprintf("p.F%03d", i), body))
	}
	return table
}

func decode(t *testing.T, table Table) Table {
	t.Helper()
	decoded, err := Decode(table.Encode())
	require.NoError(t, err)
	require.Len(t, decoded, len(table))
	return decoded
}

func TestRoundTrip(t *testing.T) {
	decode(t, nil)
	want := randomTable(t, 200)
	got := decode(t, randomTable(t, 200))
	for _, record := range want {
		found := got.Find(record.Key)
		require.NotNil(t, found)
		assert.Equal(t, record.Uses(), found.Uses())
		assert.Equal(t, record.Body(), found.Body())
	}
	assert.Nil(t, got.Find("p.F0005"))
	assert.Empty(t, got.Find("absent").Uses())
}

func TestEqualTablesGiveEqualBytes(t *testing.T) {
	want, table := randomTable(t, 50).Encode(), randomTable(t, 50)
	var encoders sync.WaitGroup // packages share records, and are encoded at once
	for range 4 {
		encoders.Go(func() { assert.Equal(t, want, table.Encode()) })
	}
	encoders.Wait()

	passedOn := decode(t, table)
	assert.Equal(t, want, passedOn.Encode())
	var rebuilt Table
	for _, record := range passedOn {
		rebuilt = append(rebuilt, NewRecord(record.Key, record.Body()))
	}
	assert.Equal(t, want, rebuilt.Encode())
}

func TestDamageIsNoticed(t *testing.T) {
	data := randomTable(t, 3).Encode()
	refused := func(damaged []byte) bool {
		_, err := Decode(damaged)
		return err != nil
	}
	for i := range data {
		flipped := bytes.Clone(data)
		flipped[i] ^= 1 << (i % 8)
		assert.True(t, refused(flipped), "a bit flipped in byte %d", i)
		assert.True(t, refused(data[:i]), "cut at byte %d", i)
	}
	assert.True(t, refused(append(data, 1)))
	assert.True(t, refused(make([]byte, len(data))))
}

func TestMerge(t *testing.T) {
	a := NewRecord("p.V", &Body{Uses: []string{"p.f"}, Writers: []string{"p.f"}, Initialised: true})
	b := NewRecord("p.V", &Body{Uses: []string{"q.g"}, Writers: []string{"q.g", "p.f"}, Reassigned: true})
	merged := Merge(a, b)
	assert.Equal(t, &Body{Uses: []string{"p.f", "q.g"}, Writers: []string{"p.f", "q.g"}, Initialised: true, Reassigned: true}, merged.Body())
	assert.Equal(t, []string{"p.f"}, a.Body().Writers, "a shared record never changes")
	assert.Same(t, merged, Merge(merged, a))
	assert.Same(t, b, Merge(nil, b))
}

func TestDecl(t *testing.T) {
	for local, want := range map[string]string{"F": "F", "Client.Do$1$2": "Client.Do", "init#2": "init"} {
		assert.Equal(t, want, (&Func{Package: "gopkg.in/p.v1", Symbol: "gopkg.in/p.v1." + local}).Decl())
	}
}
