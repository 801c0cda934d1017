#include "models/shell/row_list.h"

#include <QMetaProperty>

namespace models {

GadgetList::GadgetList(const QMetaObject& gadget, QObject* parent)
    : QAbstractListModel(parent)
    , m_gadget(gadget)
{
    connect(this, &GadgetList::rowsInserted, this, &GadgetList::countChanged);
    connect(this, &GadgetList::rowsRemoved, this, &GadgetList::countChanged);
    connect(this, &GadgetList::modelReset, this, &GadgetList::countChanged);
}

QHash<int, QByteArray> GadgetList::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int property = 0; property < m_gadget.propertyCount(); ++property)
        names.insert(Qt::UserRole + property, m_gadget.property(property).name());
    return names;
}

QVariant GadgetList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= count() || role < Qt::UserRole)
        return {};
    return m_gadget.property(role - Qt::UserRole).readOnGadget(gadgetAt(index.row()));
}

} // namespace models
