package idempotency_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"time"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/resil"
)

// A bank commits each charge, but loses its first response.
type bank struct {
	store  *idempotency.Store
	ledger []int
	calls  int
}

func (b *bank) post(ctx context.Context, key string, cents int) (receipt string, err error) {
	commit := func(context.Context) ([]byte, error) {
		b.ledger = append(b.ledger, cents)
		return fmt.Appendf(nil, "receipt %d", len(b.ledger)), nil
	}
	var result idempotency.Result
	if key == "" {
		result.Value, err = commit(ctx)
	} else {
		result, err = b.store.Once(ctx, idempotency.Request{Tenant: "shop", Key: key, Payload: fmt.Append(nil, cents)}, commit)
	}
	if b.calls++; b.calls == 1 {
		return "", io.ErrUnexpectedEOF
	}
	return string(result.Value), err
}

// A charge of $49.99 commits, and its response is lost.
func Example() {
	ctx := context.Background()
	stack, err := resil.New(resil.Config{Retry: &resil.Retry{Delay: time.Millisecond}})
	if err != nil {
		log.Fatal(err)
	}
	try := func(name string, pay func(*bank) (string, error)) {
		store, err := idempotency.NewMemoryStore(idempotency.MemoryConfig{})
		if err != nil {
			log.Fatal(err)
		}
		b := &bank{store: store}
		receipt, err := pay(b)
		fmt.Println(name, b.ledger, receipt, err)
	}

	try("blind retry:", func(b *bank) (string, error) {
		return resil.Do(ctx, stack, func(ctx context.Context) (string, error) {
			return b.post(ctx, "", 4999)
		})
	})
	try("one key:", func(b *bank) (string, error) {
		return idempotency.Do(ctx, stack, idempotency.NewKey(), func(ctx context.Context) (string, error) {
			return b.post(ctx, idempotency.Key(ctx), 4999)
		})
	})
	try("key made inside the attempt:", func(b *bank) (string, error) {
		return resil.Do(ctx, stack, func(ctx context.Context) (string, error) {
			return b.post(ctx, idempotency.NewKey(), 4999)
		})
	})
	// Output:
	// blind retry: [4999 4999] receipt 2 <nil>
	// one key: [4999] receipt 1 <nil>
	// key made inside the attempt: [4999 4999] receipt 2 <nil>
}

func ExampleOutcomeUnknownError() {
	_, err := idempotency.Do(context.Background(), nil, "order-7", func(context.Context) (string, error) {
		return "", io.ErrUnexpectedEOF
	})
	var unknown *idempotency.OutcomeUnknownError
	if errors.As(err, &unknown) {
		fmt.Println("reconcile", unknown.Key)
	}
	fmt.Println(err)
	// Output:
	// reconcile order-7
	// outcome unknown for idempotency key "order-7": unexpected EOF
}
