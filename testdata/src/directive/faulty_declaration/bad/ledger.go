// Package shop has every faulty form of a declaration.
package shop

//resilvet:idempotent // want `directive: .*idempotent declares nothing`
type Entry struct {
	//resilvet:nonidempotent // want `directive: .*nonidempotent declares nothing`
	Token string
}

type Ledger interface {
	//resilvet:nonidempotent requestId // want `directive: Post .* requestId`
	Post(requestID string, e Entry) error
}

//resilvet:idempotent because it only reads // want `directive: Balance .* because`
func Balance(account string) int {
	//resilvet:idempotent // want `directive: .*idempotent declares nothing`
	return len(account)
}

//resilvet:idempotent // want `directive: .*idempotent declares nothing`

func Detached() {}

type Journal interface {
	//resilvet:idempotant // want `directive: //resilvet:idempotant`
	Flush() error
	// resilvet:idempotent // want `directive: .*space`
	Close() error
}
