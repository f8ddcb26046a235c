// Package generators uses the generators of ids.
package generators

import (
	"github.com/avast/retry-go/v4"
	"github.com/bwmarrin/snowflake"
	"github.com/gofrs/uuid/v5"
	"github.com/lithammer/shortuuid/v4"
	nanoid "github.com/matoous/go-nanoid/v2"
	"github.com/oklog/ulid/v2"
	"github.com/rs/xid"
	"github.com/segmentio/ksuid"
)

type Bank interface {
	Charge(idempotencyKey string, cents int) error
}

var node, _ = snowflake.NewNode(1)

func GofrsUUID(bank Bank, cents int) error {
	return retry.Do(func() error { return bank.Charge(uuid.Must(uuid.NewV4()).String(), cents) }) // want "freshkey: "
}

func ULID(bank Bank, cents int) error {
	return retry.Do(func() error { return bank.Charge(ulid.Make().String(), cents) }) // want "freshkey: "
}

func XID(bank Bank, cents int) error {
	return retry.Do(func() error { return bank.Charge(xid.New().String(), cents) }) // want "freshkey: "
}

func KSUID(bank Bank, cents int) error {
	return retry.Do(func() error { return bank.Charge(ksuid.New().String(), cents) }) // want "freshkey: "
}

func NanoID(bank Bank, cents int) error {
	return retry.Do(func() error { return bank.Charge(nanoid.Must(), cents) }) // want "freshkey: "
}

func ShortUUID(bank Bank, cents int) error {
	return retry.Do(func() error { return bank.Charge(shortuuid.New(), cents) }) // want "freshkey: "
}

func Snowflake(bank Bank, cents int) error {
	return retry.Do(func() error { return bank.Charge(node.Generate().String(), cents) }) // want "freshkey: "
}

func Derived(bank Bank, order string, cents int) error {
	return retry.Do(func() error { return bank.Charge(uuid.NewV5(uuid.NamespaceURL, order).String(), cents) })
}
