from django.urls import path

from league.armies import chart_views, editing_views, fixture_views, views

LIST = "army-lists/<int:list_id>/"
CHARTS = "campaigns/<int:campaign_id>/detachment-charts/"
BROUGHT = "fixtures/<int:fixture_id>/lists/<int:entry_id>/"

urlpatterns = [
    path("army-lists/", views.army_lists, name="army-lists"),
    path("army-lists/new/", views.new_list, name="new-army-list"),
    path("army-lists/import/", views.import_list, name="import-army-list"),
    path(LIST, views.army_list, name="army-list"),
    path(f"{LIST}settings/", views.list_settings, name="army-list-settings"),
    path(f"{LIST}export/", views.export_list, name="export-army-list"),
    path(f"{LIST}list.pdf", views.print_list, name="army-list-pdf"),
    path(f"{LIST}copy/", views.copy_list, name="copy-army-list"),
    path(f"{LIST}delete/", views.delete_list, name="delete-army-list"),
    path(f"{LIST}detachments/<int:number>/", editing_views.detachment, name="army-detachment"),
    path(f"{LIST}detachments/<int:number>/unit/", editing_views.unit, name="army-unit"),
    path(BROUGHT, fixture_views.brought_list, name="brought-list"),
    path(f"{BROUGHT}choose/", fixture_views.bring, name="bring-list"),
    path(CHARTS, chart_views.charts, name="detachment-charts"),
    path(f"{CHARTS}new/", chart_views.write_chart, name="new-detachment-chart"),
    path(f"{CHARTS}<int:chart_id>/", chart_views.write_chart, name="edit-detachment-chart"),
]
