package catalog

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestGeneratedConstructorsAreKnownByShape(t *testing.T) {
	constructor := func(param string) *Func {
		return FindShape(Shape{Name: "NewBankClient", Params: []string{param}, Results: []string{"example.com/bank.BankClient"}, Abstract: true})
	}
	assert.Same(t, grpcClient, constructor("google.golang.org/grpc.ClientConn"))
	assert.Same(t, grpcClient, constructor("github.com/cosmos/gogoproto/grpc.ClientConn"))
	assert.Nil(t, constructor("example.com/wire.ClientConn"))
}
