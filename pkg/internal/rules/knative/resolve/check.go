package resolve

import (
	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// CheckDestination records the faults that a destination has whatever its ref leads to. An absent one has none.
func CheckDestination(at check.At, d *duckv1.Destination) {
	address, err := Destination(func(ref duckv1.Reference, _ bool) (duckv1.Address, error) {
		CheckReference(at.Field("ref"), ref)
		return duckv1.Address{URL: "http://any"}, nil
	}, d, "")
	at.Check(err)
	if address.Audience != "" {
		at.Field("audience").Warn("%s", channelapi.NoOIDC)
	}
}

// CheckReference records the fields that a reference lacks.
func CheckReference(at check.At, ref duckv1.Reference) {
	at.Require("kind", ref.Kind != "")
	at.Require("name", ref.Name != "")
}
