package consumercontroller

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestAConsumerThatOnlyTheCacheStillHasGetsNoPods(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.Refuse("get superstreamconsumers", apierrors.NewNotFound(schema.GroupResource{}, "c"))
		f.create("c", "{default: "+image("v1")+"}")
		assert.Empty(t, f.list())
	})
}

func TestPartitionsThatAnothersCRDDropsAreNotWrittenAgain(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		Create(t, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(),
			&apiextensionsv1.CustomResourceDefinition{ObjectMeta: metav1.ObjectMeta{Name: "superstreamconsumers.rabbitmq.com"}})
		f.serve()
		EditStatus(t, f.consumers, "c", func(c *consumer) { c.Status.Partitions = nil })
		time.Sleep(time.Hour)
		assert.Empty(t, Get(t, f.consumers, "c").Status.Partitions)
	})
}
