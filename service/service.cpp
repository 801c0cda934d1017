#include "service/service.h"

#include "service/node.h"

#include <future>
#include <thread>

namespace service {

struct Service::Private {
    std::thread thread;
    std::promise<Result<QUrl>> started;
    Node* node = nullptr;
    QUrl url;

    /// A database connection belongs to one thread, so the node is made and destroyed on its own.
    void serve(const Options& options)
    {
        const auto opened = Node::open(options);
        if (!opened) {
            started.set_value(failure(opened.error()));
            return;
        }
        node = opened->get();
        started.set_value(node->url());
        node->run();
    }
};

Service::Service()
    : d(std::make_unique<Private>())
{
}

Result<std::unique_ptr<Service>> Service::start(const Options& options)
{
    std::unique_ptr<Service> service(new Service);
    Private* const self = service->d.get();
    auto started = self->started.get_future();
    self->thread = std::thread(&Private::serve, self, options);
    const Result<QUrl> url = started.get();
    if (!url)
        return failure(url.error());
    self->url = *url;
    return service;
}

Service::~Service()
{
    if (d->node)
        d->node->stop();
    if (d->thread.joinable())
        d->thread.join();
}

QUrl Service::url() const
{
    return d->url;
}

} // namespace service
