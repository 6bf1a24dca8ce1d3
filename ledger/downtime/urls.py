from django.urls import path

from ledger.downtime import api, calculators
from ledger.downtime.pages import catalogues, plan, requests

pages = [
    path("campaigns/<int:pk>/teachers/", catalogues.Teachers.as_view(), name="teachers"),
    path("campaigns/<int:pk>/teachers/new/", catalogues.NewTeacher.as_view(), name="new-teacher"),
    path("teachers/<int:pk>/", catalogues.EditTeacher.as_view(), name="edit-teacher"),
    path("campaigns/<int:pk>/tariff/", catalogues.EditTariff.as_view(), name="tariff"),
    path("campaigns/<int:pk>/requests/", requests.AnswerRequests.as_view(), name="requests"),
    path("characters/<int:pk>/plan/", plan.PlanPage.as_view(), name="plan"),
    path(
        "characters/<int:pk>/plan/<slug:code>/", plan.PlanActivity.as_view(), name="plan-activity"
    ),
    path("characters/<int:pk>/jobs/new/", plan.ProposeJob.as_view(), name="propose-job"),
    path("characters/<int:pk>/repeat-week/", plan.Repeat.as_view(), name="repeat-week"),
    path(
        "characters/<int:pk>/standing-plan/", plan.SetStandingPlan.as_view(), name="standing-plan"
    ),
    path("activities/<int:pk>/withdraw/", plan.Withdraw.as_view(), name="withdraw-activity"),
    path("jobs/<int:pk>/end/", plan.EndJob.as_view(), name="end-job"),
    path("teachers/<int:pk>/dismiss/", plan.DismissTeacher.as_view(), name="dismiss-teacher"),
]


endpoints = [
    path("characters/<int:pk>/activities/", api.Activities.as_view(), name="activities"),
    path("characters/<int:pk>/activities/offers/", api.Offers.as_view(), name="activity-offers"),
    path("characters/<int:pk>/plan/", api.OnePlan.as_view(), name="plan"),
    path("characters/<int:pk>/jobs/", api.Jobs.as_view(), name="jobs"),
    path("campaigns/<int:pk>/requests/", api.Requests.as_view(), name="requests"),
    path("campaigns/<int:pk>/tariff/", api.WeeklyPrices.as_view(), name="tariff"),
    path("campaigns/<int:pk>/teachers/", api.Teachers.as_view(), name="teachers"),
    path("teachers/<int:pk>/", api.OneTeacher.as_view(), name="teachers-detail"),
    path("rules/living-cost/", calculators.LivingCostCalculator.as_view(), name="living-cost"),
    path("rules/wage/", calculators.WageCalculator.as_view(), name="wage"),
    path("rules/training-fee/", calculators.TrainingFeeCalculator.as_view(), name="training-fee"),
    path("characters/<int:pk>/repeat-week/", api.RepeatLastWeek.as_view(), name="repeat-week"),
    path("characters/<int:pk>/standing-plan/", api.SetStandingPlan.as_view(), name="standing-plan"),
    path("activities/<int:pk>/withdraw/", api.Withdraw.as_view(), name="withdraw-activity"),
    path("jobs/<int:pk>/end/", api.EndJob.as_view(), name="end-job"),
    path("teachers/<int:pk>/dismiss/", api.DismissTeacher.as_view(), name="dismiss-teacher"),
]
