package consumercontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestAnOverloadedAPIServerIsNotAskedForEveryPartitionsPod(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.Refuse("create pods", apierrors.NewTooManyRequests("slow down", 1))
		Create(t, f.consumers, f.parse("c", "{default: "+image("v1")+"}"))
		f.Settle()
		writes := f.Writes()
		assert.Contains(t, writes, "create pods ns/"+podOf("s-0"))
		assert.NotContains(t, writes, "create pods ns/"+podOf("s-2"))

		f.Refuse("", nil)
		f.Settle()
		assert.Len(t, f.list(), 3)
	})
}
