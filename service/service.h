#pragma once

#include "base/result.h"
#include "service/options.h"

#include <QUrl>

#include <memory>

namespace service {

/// The matchmaking service. It runs on threads of its own and needs no Qt event loop.
class Service {
public:
    /// Returns once the service accepts connections. The error is a sentence that names the cause.
    static Result<std::unique_ptr<Service>> start(const Options& options);

    /// Stores what it has accepted, closes every connection, and frees the port and the folder.
    ~Service();
    Q_DISABLE_COPY_MOVE(Service)

    QUrl url() const;

private:
    Service();

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace service
