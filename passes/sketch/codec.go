package sketch

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"math/bits"
)

// Facts must be equal to the byte across runs, which rules out gob, and a
// record must be passed on without being decoded, which rules out one document
// for the table. So each record is encoded by itself.

// Encode returns the table as bytes.
func (t Table) Encode() []byte {
	size := crc32.Size
	for _, r := range t {
		size += len(r.Key) + len(r.encoded()) + 2*binary.MaxVarintLen32
	}
	data := make([]byte, 0, size)
	for _, r := range t {
		for _, part := range [][]byte{[]byte(r.Key), r.encoded()} {
			data = append(binary.AppendUvarint(data, uint64(len(part))), part...)
		}
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func (r *Record) encoded() []byte {
	r.encoding.Do(func() {
		if !r.decoded {
			var c codec
			c.body(r.body)
			r.data = c.data
		}
	})
	return r.data
}

// Digest returns the hash of a record. It is kept, since many packages pass the same record on.
func (r *Record) Digest() [sha256.Size]byte {
	r.hashing.Do(func() {
		content := sha256.Sum256(r.encoded())
		r.digest = sha256.Sum256(append(content[:], r.Key...))
	})
	return r.digest
}

// Decode reads what [Table.Encode] wrote. The table keeps data.
func Decode(data []byte) (Table, error) {
	end := len(data) - crc32.Size
	if end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, errors.New("damaged summary")
	}
	var t Table
	for c := (codec{reading: true, data: data[:end]}); len(c.data) > 0; {
		t = append(t, &Record{Key: string(c.take()), data: c.take(), decoded: true})
	}
	return t, nil
}

// A codec reads or writes, so that the layout is stated once.
type codec struct {
	reading bool
	data    []byte
	strings []string
	index   map[string]uint64
}

func (c *codec) body(b *Body) {
	list(c, &b.Uses, c.string)
	optional(c, &b.Func, c.function)
	c.string(&b.Declared)
	c.string(&b.DeclaredKey)
	c.string(&b.Implementation)
	list(c, &b.Methods, c.string)
	list(c, &b.Embeds, c.variable)
	c.bool(&b.HasID)
	c.bool(&b.HasUnique)
	c.bool(&b.HasKey)
	list(c, &b.Writers, c.string)
	list(c, &b.Wraps, c.string)
	c.bool(&b.Initialised)
	c.bool(&b.Reassigned)
	c.bool(&b.Varies)
}

func (c *codec) function(f *Func) {
	c.string(&f.Symbol)
	c.string(&f.Package)
	c.string(&f.Variable)
	optional(c, &f.Sig, c.signature)
	list(c, &f.Instrs, c.instr)
	list(c, &f.Blocks, c.block)
	unsigned(c, &f.Reach)
	c.bool(&f.Generates)
	c.bool(&f.Dependency)
}

func (c *codec) block(b *Block) {
	c.int(&b.Start)
	c.int(&b.End)
	list(c, &b.Preds, c.int)
	list(c, &b.Succs, c.int)
	c.int(&b.LoopEnd)
	list(c, &b.LiveOut, c.int)
}

func (c *codec) instr(in *Instr) {
	unsigned(c, &in.Op)
	unsigned(c, &in.Flags)
	c.string(&in.Name)
	c.string(&in.Key)
	// Reversed, the bits of a round number make a short varint.
	n := bits.ReverseBytes64(math.Float64bits(in.Num))
	if unsigned(c, &n); c.reading {
		in.Num = math.Float64frombits(bits.ReverseBytes64(n))
	}
	list(c, &in.Args, c.int)
	c.typ(&in.Type)
	optional(c, &in.Sig, c.signature)
	c.string(&in.Ignores)
}

func (c *codec) signature(s *Signature) {
	c.string(&s.Package)
	c.string(&s.Recv)
	c.string(&s.Name)
	list(c, &s.Params, c.variable)
	list(c, &s.Results, c.typ)
	c.bool(&s.Variadic)
}

func (c *codec) variable(v *Var) {
	c.string(&v.Name)
	c.typ(&v.Type)
	c.string(&v.Token)
}

func (c *codec) typ(t *Type) {
	unsigned(c, &t.Kind)
	c.string(&t.Name)
	c.bool(&t.Equipped)
}

// string spells a string out once, and then refers to it by number.
func (c *codec) string(s *string) {
	const empty, literal, first = 0, 1, 2
	ref := c.index[*s]
	if ref == empty && *s != "" {
		ref = literal
	}
	unsigned(c, &ref)
	switch {
	case ref == literal && c.reading:
		*s = string(c.take())
		c.strings = append(c.strings, *s)
	case ref == literal:
		if c.index == nil {
			c.index = map[string]uint64{}
		}
		c.index[*s] = uint64(first + len(c.index))
		c.data = append(binary.AppendUvarint(c.data, uint64(len(*s))), *s...)
	case ref != empty && c.reading:
		*s = c.strings[ref-first]
	}
}

func (c *codec) take() []byte {
	var n uint64
	unsigned(c, &n)
	part := c.data[:n:n]
	c.data = c.data[n:]
	return part
}

func (c *codec) int(p *int32) {
	n := uint64(*p + 1) // -1 is the only negative number
	if unsigned(c, &n); c.reading {
		*p = int32(n) - 1
	}
}

func (c *codec) bool(p *bool) {
	var n uint8
	if *p {
		n = 1
	}
	if unsigned(c, &n); c.reading {
		*p = n == 1
	}
}

func unsigned[T ~uint8 | ~uint16 | ~uint64](c *codec, p *T) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(*p))
		return
	}
	n, size := binary.Uvarint(c.data)
	*p, c.data = T(n), c.data[size:]
}

func list[T any](c *codec, p *[]T, each func(*T)) {
	n := uint64(len(*p))
	if unsigned(c, &n); c.reading && n > 0 {
		*p = make([]T, n)
	}
	for i := range *p {
		each(&(*p)[i])
	}
}

func optional[T any](c *codec, p **T, each func(*T)) {
	present := *p != nil
	if c.bool(&present); !present {
		return
	}
	if c.reading {
		*p = new(T)
	}
	each(*p)
}
