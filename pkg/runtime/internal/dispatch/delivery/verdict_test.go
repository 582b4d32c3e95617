package delivery

import (
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyAServiceThatTheDNSDoesNotKnowIsGone(t *testing.T) {
	for lookup, want := range map[*net.DNSError]bool{
		{Name: "sink.shop.svc.cluster.local", IsNotFound: true}: true,
		{Name: "sink.shop.svc", IsNotFound: true}:               true,
		{Name: "sink.shop.svc.cluster.local", IsTimeout: true}:  false,
		{Name: "svc.example.com", IsNotFound: true}:             false,
	} {
		failed := &failure{outcome: outcome{err: &net.OpError{Op: "dial", Err: lookup}}}
		assert.Equal(t, want, failed.isServiceGone(), lookup.Name)
	}
}
